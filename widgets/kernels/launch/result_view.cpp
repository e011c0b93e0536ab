#include "widgets/kernels/launch/result_view.h"

#include "core/kernels/verify/value_report.h"
#include "widgets/common/figure_gallery.h"
#include "widgets/common/named.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/text_view.h"

namespace ks {

ResultView::ResultView(Navigator& navigator, QWidget* parent)
    : ReportView(navigator, parent)
    , m_plots(new FigureGallery(navigator, tr("Plot")))
    , m_maps(new FigureGallery(navigator, tr("Buffer")))
    , m_output(new TextView)
    , m_listing(new TextView)
{
    addView(named("plots", m_plots), tr("Plots"), true);
    addView(named("heatMaps", m_maps), tr("Heat map"), true);
    addView(named("kernelOutput", m_output), tr("Kernel output"), true);
    addView(named("listing", m_listing), tr("Text"), true);
}

void ResultView::showResult(ShownResult result)
{
    present::Report& report = result.report;
    const TablePanel* values = panel(kernels::valueTableName);
    const bool userWatchesValues = m_maps->isVisible() || m_output->isVisible() || (values && values->isVisible());
    const bool hasPlots = !report.plots.empty();
    const bool hasMaps = !report.maps.empty();
    if (result.leadingTable.empty() && !hasPlots && !report.tables.empty()) {
        result.leadingTable = report.tables.front().name;
    }
    m_plots->setFigures(std::move(report.plots), {});
    m_maps->setFigures({}, std::move(report.maps));
    m_output->setText(result.output);
    m_listing->setText(result.listing);
    setViewShown(m_listing, !result.listing.empty());
    setViewShown(m_plots, hasPlots);
    setViewShown(m_maps, hasMaps);
    setViewShown(m_output, !result.output.empty());
    setReport(std::move(report));
    if (userWatchesValues && hasMaps) {
        return;
    }
    if (TablePanel* table = panel(result.leadingTable)) {
        showView(table);
    } else if (hasPlots) {
        showView(m_plots);
    }
}

} // namespace ks
