#include "widgets/common/figure_gallery.h"

#include "core/text/qt_text.h"
#include "widgets/common/heat_map_view.h"
#include "widgets/common/job.h"
#include "widgets/common/plot_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace ks {

FigureGallery::FigureGallery(Navigator& navigator, const QString& name)
    : m_choice(new QComboBox)
    , m_plotView(new PlotView(navigator))
    , m_mapView(new HeatMapView(navigator))
{
    m_choice->setAccessibleName(name);
    m_choice->setMinimumContentsLength(18);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_choice, 0, Qt::AlignLeft);
    layout->addWidget(m_plotView, 1);
    layout->addWidget(m_mapView, 1);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &FigureGallery::showChosen);
}

void FigureGallery::setFigures(std::vector<present::Plot> plots, std::vector<present::HeatMap> maps)
{
    m_plots = std::move(plots);
    discard(std::exchange(m_maps, std::move(maps)));
    const QSignalBlocker quiet(m_choice);
    const QString chosen = m_choice->currentText();
    m_choice->clear();
    // The list shows each figure's title, so the figure need not repeat it.
    for (present::Plot& plot : m_plots) {
        m_choice->addItem(text::toQString(std::exchange(plot.title, {})));
    }
    for (present::HeatMap& map : m_maps) {
        m_choice->addItem(text::toQString(std::exchange(map.title, {})));
    }
    m_choice->setCurrentText(chosen);
    m_choice->setVisible(m_plots.size() != 1);
    showChosen();
}

void FigureGallery::showChosen()
{
    const auto index = static_cast<std::size_t>(std::max(m_choice->currentIndex(), 0));
    const bool isPlot = index < m_plots.size();
    m_plotView->setPlot(isPlot ? m_plots[index] : present::Plot());
    m_mapView->setMap(isPlot || m_maps.empty() ? present::HeatMap() : m_maps[index - m_plots.size()]);
    m_plotView->setVisible(isPlot);
    m_mapView->setVisible(!isPlot);
}

} // namespace ks
