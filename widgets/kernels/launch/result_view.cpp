#include "widgets/kernels/launch/result_view.h"

#include "core/kernels/verify/value_report.h"
#include "widgets/common/named.h"
#include "widgets/common/text_view.h"

namespace ks {

ResultView::ResultView(Navigator& navigator, QWidget* parent)
    : ReportView(navigator, parent)
    , m_output(new TextView)
    , m_listing(new TextView)
{
    putFiguresFirst();
    addView(named("kernelOutput", m_output), tr("Kernel output"), true);
    addView(named("listing", m_listing), tr("Text"), true);
}

void ResultView::addLastingView(QWidget* view, const QString& title)
{
    m_lasting = view;
    addView(view, title, true);
}

void ResultView::showResult(ShownResult result)
{
    present::Report& report = result.report;
    QWidget* before = currentView();
    const bool userWatchesValues =
        before && (before == buffersView() || before == m_output || before == panel(kernels::valueTableName));
    if (result.leadingTable.empty() && report.plots.empty() && !report.tables.empty()) {
        result.leadingTable = report.tables.front().name;
    }
    m_output->setText(result.output);
    m_listing->setText(result.listing);
    setViewShown(m_listing, !result.listing.empty());
    setViewShown(m_output, !result.output.empty());
    setReport(std::move(report));
    if (before && before == m_lasting && result.keepsLastingView) {
        showView(m_lasting);
    } else if (userWatchesValues && buffersView()) {
        showView(before == m_output && result.output.empty() ? buffersView() : before);
    } else if (TablePanel* table = panel(result.leadingTable)) {
        showView(table);
    } else if (plotsView()) {
        showView(plotsView());
    } else if (!result.listing.empty()) {
        showView(m_listing);
    }
}

} // namespace ks
