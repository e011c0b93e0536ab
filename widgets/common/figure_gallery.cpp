#include "widgets/common/figure_gallery.h"

#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/common/plot_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace ks {

FigureGallery::FigureGallery(Navigator& navigator)
    : m_choice(named("plotChoice", new QComboBox))
    , m_view(new PlotView(navigator))
{
    m_choice->setAccessibleName(tr("Plot"));
    m_choice->setMinimumContentsLength(18);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_choice, 0, Qt::AlignLeft);
    layout->addWidget(m_view, 1);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &FigureGallery::showChosen);
}

void FigureGallery::setPlots(std::vector<present::Plot> plots)
{
    m_plots = std::move(plots);
    const QSignalBlocker quiet(m_choice);
    const QString chosen = m_choice->currentText();
    m_choice->clear();
    // The list shows each plot's title, so the plot need not repeat it.
    for (present::Plot& plot : m_plots) {
        m_choice->addItem(text::toQString(std::exchange(plot.title, {})));
    }
    m_choice->setCurrentText(chosen);
    m_choice->setVisible(m_plots.size() != 1);
    showChosen();
}

void FigureGallery::showChosen()
{
    const auto index = static_cast<std::size_t>(std::max(m_choice->currentIndex(), 0));
    m_view->setPlot(index < m_plots.size() ? m_plots[index] : present::Plot());
}

} // namespace ks
