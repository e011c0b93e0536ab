#include "widgets/caches/fix_actions.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/caches/explain/table_names.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/page.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <algorithm>

namespace ks {

FixActions::FixActions(Page& page, ReportView& view, TablePanel& panel)
    : QObject(&page)
    , m_page(page)
    , m_view(view)
    , m_panel(panel)
    , m_copy(named("copyFix", new QAction(tr("Copy Fix"), this)))
    , m_verify(named("verifyFix", new QAction(tr("Verify This Fix"), this)))
{
    m_copy->setToolTip(tr("Copy its lines of code, or else its variable"));
    m_verify->setToolTip(tr("Run the captured program again with the fix's variable, and count its misses"));
    m_panel.addRowAction(m_copy);
    m_panel.addRowAction(m_verify);
    connect(m_copy, &QAction::triggered, this, &FixActions::copy);
    connect(m_verify, &QAction::triggered, this, &FixActions::verify);
    connect(&m_panel, &TablePanel::selectionChanged, this, &FixActions::offer);
}

void FixActions::setFixes(const caches::ExplainRequest& request, std::vector<caches::ApplicableFix> fixes)
{
    m_request = request;
    m_fixes = std::move(fixes);
    offer();
    if (hasVerified()) {
        showVerified();
    }
}

std::size_t FixActions::chosenRow() const
{
    const present::RowOrder rows = m_panel.selectedRows(1);
    return rows.empty() ? 0 : rows.front();
}

void FixActions::offer()
{
    const auto isVariable = [](const caches::ApplicableFix& fix) { return !fix.environment.empty(); };
    const auto canBePasted = [&](const caches::ApplicableFix& fix) { return isVariable(fix) || !fix.edit.empty(); };
    const std::size_t row = chosenRow();
    m_copy->setVisible(std::ranges::any_of(m_fixes, canBePasted));
    m_copy->setEnabled(row < m_fixes.size() && canBePasted(m_fixes[row]));
    // The fixes of a what-if are not those of the recorded run.
    const bool isAsRecorded =
        m_request.options == caches::ExplainOptions() && m_request.entries.empty() && m_request.traces.size() == 1;
    m_verify->setVisible(isAsRecorded && std::ranges::any_of(m_fixes, isVariable));
    m_verify->setEnabled(row < m_fixes.size() && isVariable(m_fixes[row]));
}

void FixActions::copy()
{
    const caches::ApplicableFix& fix = m_fixes.at(chosenRow());
    const std::string pasted = fix.edit.empty() ? shellAssignments(fix.environment) : joined(fix.edit, "\n");
    QGuiApplication::clipboard()->setText(text::toQString(pasted));
    const Text copied = Text::tr("Copied: %1", abridged(joined(split(pasted, '\n'), "; "), 200));
    if (fix.edit.empty() || fix.environment.empty()) {
        m_page.banner()->announce(copied, Severity::None);
        return;
    }
    m_page.banner()->announce(
        copied, Severity::None, tr("Copy the Variable Instead"), [variable = shellAssignments(fix.environment)] {
            QGuiApplication::clipboard()->setText(text::toQString(variable));
        });
}

// A capture may come from anyone, and names the command to run.
bool FixActions::userAgreesToRun(const kernels::CaptureManifest& manifest, const caches::ApplicableFix& fix)
{
    const std::string command = shellAssignments(fix.environment) + " " + joined(manifest.command, " ", shellWord);
    QMessageBox question(QMessageBox::Question, tr("Verify This Fix"),
        text::toQString(Text::tr("Run this in %1?", manifest.workingFolder)) + "\n\n"
            + text::toQString(abridged(command, 2000)),
        QMessageBox::Cancel, &m_page);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* run = named("runAgain", question.addButton(tr("Run"), QMessageBox::AcceptRole));
    question.exec();
    return question.clickedButton() == run;
}

void FixActions::verify()
{
    const std::size_t row = chosenRow();
    const documents::VerifyFixRequest request{
        .capture = m_request.traces.front(), .part = m_request.part, .fix = row + 1};
    const auto manifest = documents::manifestToVerify(request.capture);
    if (!manifest) {
        m_page.banner()->announce(manifest.error().message, Severity::Note);
        return;
    }
    if (!userAgreesToRun(*manifest, m_fixes.at(row))) {
        return;
    }
    m_page.banner()->hide();
    m_page.job().start([request](const Task& task) { return documents::verifyFix(request, task); },
        [this](Result<documents::VerifiedFix> verified) {
            if (!verified) {
                m_page.banner()->announce(verified.error());
                return;
            }
            const present::Report outcome = documents::report(*verified);
            m_page.banner()->announce(outcome.headline, outcome.severity);
            m_verified.push_back(std::move(*verified));
            showVerified();
            m_view.showView(m_view.panel("verified"));
        });
}

void FixActions::showVerified()
{
    present::Report report = m_view.report();
    present::Table table = documents::verifiedFixTable(m_verified);
    std::erase_if(report.tables, [&](const present::Table& each) { return each.name == table.name; });
    const std::size_t fixes = present::tablesBefore(report, caches::fixTableName);
    report.tables.insert(
        std::ranges::next(report.tables.begin(), static_cast<std::ptrdiff_t>(fixes + 1), report.tables.end()),
        std::move(table));
    m_view.setReport(std::move(report));
}

} // namespace ks
