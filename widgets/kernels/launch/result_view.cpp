#include "widgets/kernels/launch/result_view.h"

#include "core/kernels/verify/value_report.h"
#include "widgets/common/named.h"
#include "widgets/common/text_view.h"
#include "widgets/kernels/analysis/assembly_controls.h"

#include <QPushButton>

namespace ks {

ResultView::ResultView(Navigator& navigator, QWidget* parent)
    : ReportView(navigator, parent)
    , m_output(new TextView)
    , m_listing(new TextView)
    , m_assembly(new AssemblyControls)
    , m_changes(named("whatChanged", new QPushButton(tr("What Changed?"))))
    , m_keep(named("keepOutput", new QPushButton(tr("Keep as Expected"))))
{
    m_keep->setToolTip(tr("Run once more, and verify every later run against that output"));
    connect(m_keep, &QPushButton::clicked, this, &ResultView::keepingWanted);
    m_changes->setToolTip(tr("Compare the two sides' sectors, bank conflicts, registers and occupancy"));
    connect(m_changes, &QPushButton::clicked, this, &ResultView::changesWanted);
    for (QWidget* control : std::initializer_list<QWidget*>{m_assembly, m_changes, m_keep}) {
        addControl(control);
        control->hide();
    }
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
    m_assembly->setVisible(result.followsEditor);
    if (result.kernels) {
        m_assembly->offerKernels(*result.kernels);
    }
    m_changes->setVisible(result.offersChanges);
    m_keep->setVisible(result.offersKeeping);
    // A newer assembly must not take away the view that is being watched.
    const bool isRefresh = std::exchange(m_followsEditor, result.followsEditor) && result.followsEditor && before;
    setReport(std::move(report));
    emit instructionsShown(panel(kernels::instructionsTableName), result.kernels);
    if (isRefresh && currentView() == before) {
        return;
    }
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
