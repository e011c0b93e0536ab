#include "widgets/kernels/tuning/tuning_view.h"

#include "core/kernels/tuning/tuning_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/heat_map_view.h"
#include "widgets/common/named.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>

namespace ks {
namespace {

void offer(QComboBox* box, const std::vector<std::string>& axes, const std::string& chosen)
{
    box->setVisible(axes.size() > 1);
    if (box->view()->isVisible()) {
        return;
    }
    box->clear();
    for (const std::string& axis : axes) {
        box->addItem(text::toQString(axis));
    }
    box->setCurrentText(text::toQString(chosen));
}

} // namespace

TuningView::TuningView(Navigator& navigator)
    : m_report(new ReportView(navigator))
    , m_figures(new QWidget)
    , m_map(named("tuningMap", new HeatMapView(navigator)))
    , m_progress(named("tuningProgress", new PlotView(navigator)))
    , m_across(named("mapAcross", new QComboBox))
    , m_down(named("mapDown", new QComboBox))
{
    auto* layout = new QVBoxLayout(m_figures);
    layout->setContentsMargins({});
    layout->addWidget(m_map, 3);
    layout->addWidget(m_progress, 2);
    addWidget(m_report);
    addWidget(m_figures);
    setChildrenCollapsible(false);
    setHandleWidth(12);
    setSizes({5400, 4600});
    relayFocus(this, m_report);

    for (const auto& [box, name, wanted] :
        {std::tuple(m_across, tr("Across"), &m_wantedAcross), std::tuple(m_down, tr("Down"), &m_wantedDown)}) {
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(180);
        m_map->addControl(box);
        connect(box, &QComboBox::textActivated, this, [this, target = wanted](const QString& text) {
            // Choosing the other axis' parameter swaps the two.
            const bool same = m_across->currentText() == m_down->currentText();
            m_wantedAcross = same ? "" : m_across->currentText().toStdString();
            m_wantedDown = same ? "" : m_down->currentText().toStdString();
            *target = text.toStdString();
            refresh();
        });
    }
    m_report->addRowAction(rowActionOn<kernels::Configuration>("applyRow", tr("Apply"),
        tr("Put this configuration into the launch, as an edit"),
        [this](const kernels::Configuration& chosen) { emit applyWanted(chosen); }));
    connect(m_map, &HeatMapView::tileClicked, this, [this](std::size_t tile) {
        if (m_points.at(tile)) {
            emit pointChosen(m_map->map().tip(tile), *m_points[tile]);
        }
    });
}

void TuningView::setTuning(std::shared_ptr<const kernels::Tuning> tuning)
{
    releaseInBackground(std::exchange(m_tuning, std::move(tuning)));
    refresh();
}

void TuningView::showMessage(present::Report report)
{
    m_preparing.cancel();
    showContents({.report = std::move(report)});
}

void TuningView::setStale(bool stale)
{
    m_report->setStale(stale);
}

const present::HeatMap& TuningView::map() const
{
    return m_map->map();
}

void TuningView::refresh()
{
    m_preparing.start(
        [tuning = m_tuning, across = m_wantedAcross, down = m_wantedDown](const Task&) {
            return Contents{
                .report = kernels::report(tuning),
                .map = kernels::tuningMap(tuning, across, down),
                .progress = kernels::progressPlot(*tuning),
            };
        },
        [this](Contents contents) { showContents(std::move(contents)); });
}

void TuningView::showContents(Contents contents)
{
    m_figures->setVisible(!contents.report.plots.empty());
    m_progress->setPlot(std::move(contents.progress));
    const bool hadFinalists = m_report->panel(kernels::finalistTableName) != nullptr;
    // It stands beside the tables.
    contents.report.plots.clear();
    m_report->setReport(std::move(contents.report));
    if (TablePanel* finalists = m_report->panel(kernels::finalistTableName); finalists && !hadFinalists) {
        m_report->showView(finalists);
    }
    kernels::TuningMap& map = contents.map;
    offer(m_across, map.axes, map.across);
    offer(m_down, map.axes, map.down);
    m_points = std::move(map.configurations);
    m_map->setMap(std::move(map.map));
}

} // namespace ks
