#include "widgets/kernels/launch/result_view.h"

#include "widgets/common/figure_gallery.h"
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
    addView(m_plots, tr("Plots"), true);
    addView(m_maps, tr("Heat map"), true);
    addView(m_output, tr("Kernel output"), true);
    addView(m_listing, tr("Text"), true);
}

void ResultView::showResult(present::Report report, const std::string& output, const std::string& listing)
{
    const bool stays =
        m_maps->isVisible() || m_output->isVisible() || (panel("values") && panel("values")->isVisible());
    const bool hasPlots = !report.plots.empty();
    const bool hasMaps = !report.maps.empty();
    const bool bad = report.severity == Severity::Error;
    const std::string firstTable = report.tables.empty() ? "" : report.tables.front().name;
    m_plots->setFigures(std::move(report.plots), {});
    m_maps->setFigures({}, std::move(report.maps));
    m_output->setText(output);
    m_listing->setText(listing);
    setViewShown(m_listing, !listing.empty());
    setViewShown(m_plots, hasPlots);
    setViewShown(m_maps, hasMaps);
    setViewShown(m_output, !output.empty());
    setReport(std::move(report));
    if (stays && hasMaps) {
        return;
    }
    QWidget* first = hasPlots && (!bad || !panel("buffers")) ? static_cast<QWidget*>(m_plots)
        : panel("buffers")                                   ? panel("buffers")
                                                             : panel(firstTable);
    if (first) {
        showView(first);
    }
}

} // namespace ks
