#include "widgets/kernels/sources/library_page.h"

#include "core/kernels/sources/check_overrides.h"
#include "core/kernels/sources/export_overrides.h"
#include "core/kernels/sources/import_overrides.h"
#include "core/kernels/sources/list_overrides.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "core/workspace/change_overrides.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/save_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace ks {

LibraryPage::LibraryPage(Navigator& navigator, EditStore& edits, Path folder)
    : EditingPage(navigator, PageGroup::Kernels, "folder")
    , m_edits(edits)
    , m_folder(std::move(folder))
    , m_search(named("sourceSearch", new FilterBox))
    , m_view(new ReportView(navigator))
{
    m_search->setPlaceholderText(tr("Search the sources"));
    m_search->setAccessibleName(m_search->placeholderText());
    auto* exchange = named("exchangeOverrides", new QPushButton(tr("Overrides")));
    exchange->setMenu(new QMenu(exchange));
    named("exportVariable",
        exchange->menu()->addAction(tr("Export as oneDNN's Variable…"), this, &LibraryPage::exportVariable));
    named("exportPatch", exchange->menu()->addAction(tr("Export as a Patch…"), this, &LibraryPage::exportPatch));
    exchange->menu()->addSeparator();
    named("importVariable",
        exchange->menu()->addAction(tr("Import oneDNN's Variable…"), this, &LibraryPage::importVariable));
    named("checkVariable",
        exchange->menu()->addAction(tr("Check oneDNN's Variable…"), this, &LibraryPage::checkVariable));
    m_view->headline()->addWidget(m_search);
    m_view->headline()->addWidget(exchange);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
    connect(m_search, &FilterBox::filterChanged, this, &LibraryPage::updateList);
    connect(m_search, &FilterBox::rowsWanted, m_view, qOverload<>(&QWidget::setFocus));
    m_view->addRowAction(rowActionOn<kernels::SourceLink>("overrideRow", tr("Override"),
        tr("Copy its file into the workspace, and edit it there"),
        [this](const kernels::SourceLink& link) { startOverride(link); }));
    connect(&edits, &EditStore::changed, this, &LibraryPage::updateList);
}

QString LibraryPage::title() const
{
    return text::toQString(Text::tr("Kernels of %1", m_folder.fileName()));
}

kernels::KernelListRequest LibraryPage::request() const
{
    return {.folder = m_folder,
        .overrides = {.edits = ownOverrides().active()},
        .search = m_search->text().toStdString(),
        .scanned = m_tree};
}

present::CommandLine LibraryPage::command() const
{
    return kernels::commandLine(request());
}

bool LibraryPage::usesEdits() const
{
    return !ownOverrides().texts.empty();
}

kernels::OverrideSet LibraryPage::ownOverrides() const
{
    if (!m_tree) {
        return {};
    }
    return kernels::overridesWithin(*m_tree, m_edits.held().overrides);
}

void LibraryPage::reload()
{
    banner()->hide();
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    // This only reads the folder. The search and the overrides may change meanwhile, so `updateList` applies them
    // after.
    job().start([folder = m_folder](const Task& task) { return kernels::listKernels({.folder = folder}, task); },
        [this](const Result<kernels::KernelList>& list) {
            if (!list) {
                showList(Failure(list.error()));
                return;
            }
            m_tree = list->tree;
            updateList();
        });
}

void LibraryPage::showEvent(QShowEvent* /*event*/)
{
    updateList();
}

void LibraryPage::updateList()
{
    // A hidden page lists once, for the palette, and does not follow each keystroke in an editor.
    if (!m_tree || (!isVisible() && !m_view->report().tables.empty())) {
        return;
    }
    m_listing.start(
        [wanted = request(), own = ownOverrides()](const Task& task) -> Result<present::Report> {
            KS_TRY(list, kernels::listKernels(wanted, task));
            kernels::OverrideList overrides = kernels::listOverrides(own);
            present::Report report = kernels::report(list);
            report.tables.push_back(kernels::tableOf(overrides));
            std::ranges::move(overrides.problems, std::back_inserter(report.problems));
            return report;
        },
        [this](Result<present::Report> report) { showList(std::move(report)); });
}

void LibraryPage::showList(Result<present::Report> report)
{
    if (!report) {
        m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
        showError(report.error());
        return;
    }
    const bool hadMatches = m_view->panel(kernels::matchesTableName) != nullptr;
    setProblems(std::move(report->problems));
    m_view->setReport(std::move(*report));
    if (TablePanel* matches = m_view->panel(kernels::matchesTableName); matches && !hadMatches) {
        m_view->showView(matches);
    }
}

void LibraryPage::startOverride(const kernels::SourceLink& source)
{
    const workspace::Workspace before = m_edits.held();
    const auto begun =
        m_edits.changeAll([&](workspace::Workspace& held) { return workspace::setOverride(held, {.source = source}); });
    if (begun) {
        addUndoStepFrom(m_edits, before);
        navigator().openLocation({source.file});
    } else {
        banner()->announce(begun.error());
    }
}

std::optional<std::string> LibraryPage::askForVariable(const QString& title)
{
    bool given = false;
    const QString text =
        QInputDialog::getText(this, title, tr("The value of runtime_kernel_overrides, or the line that sets it:"),
            QLineEdit::Normal, qEnvironmentVariable(kernels::overrideVariableName), &given);
    return given && m_tree ? std::optional(kernels::assignedValue(text.toStdString())) : std::nullopt;
}

void LibraryPage::checkVariable()
{
    if (const auto value = askForVariable(tr("Check oneDNN's Variable"))) {
        present::Report checked = kernels::report(kernels::checkOverrides(*m_tree, {.variable = value}));
        setProblems(std::move(checked.problems));
        // An error in the banner would say that the page itself has failed.
        banner()->announce(
            checked.headline, checked.severity == Severity::Error ? Severity::Warning : checked.severity);
    }
}

void LibraryPage::importVariable()
{
    const auto value = askForVariable(tr("Import oneDNN's Variable"));
    if (!value) {
        return;
    }
    const workspace::Workspace before = m_edits.held();
    Problems leftOut;
    const auto imported = m_edits.change([&](kernels::OverrideSet& overrides) -> Result<> {
        KS_SET(leftOut, kernels::importOverrides(overrides, *m_tree, *value));
        return {};
    });
    if (!imported) {
        banner()->announce(imported.error());
        return;
    }
    addUndoStepFrom(m_edits, before);
    std::vector<Text> said{Text::tr("The files are overrides now.")};
    std::ranges::transform(leftOut, std::back_inserter(said), &Problem::message);
    banner()->announce(present::sentences(said), leftOut.empty() ? Severity::Success : Severity::Warning);
    if (TablePanel* overrides = m_view->panel(kernels::overridesTableName)) {
        m_view->showView(overrides);
    }
}

void LibraryPage::exportVariable()
{
    const auto folder = askForFolder(this, tr("A Folder for the Files That oneDNN Reads"));
    if (!folder) {
        return;
    }
    const auto exported = kernels::exportOverrides(ownOverrides(), *folder);
    if (!exported) {
        banner()->announce(exported.error());
        return;
    }
    setProblems(exported->problems);
    const std::string line = exported->shellLine();
    QApplication::clipboard()->setText(text::toQString(line));
    banner()->announce(Text::tr("Copied: %1\nOnly a dev-mode build of oneDNN reads it. Export again and restart the "
                                "application after each edit.",
                           line),
        exported->problems.empty() ? Severity::Success : Severity::Warning);
}

void LibraryPage::exportPatch()
{
    const auto patch = kernels::patchOf(ownOverrides());
    if (!patch) {
        banner()->announce(patch.error());
    } else if (const auto path =
                   askWhereToSave(this, tr("Export as a Patch"), documents::OutputKind::Patch, "overrides.patch")) {
        const auto saved = os::saveFile(*path, patch->text);
        if (saved) {
            banner()->announce(
                Text::tr("Wrote %1; apply it with patch -p1 in %2", *path, patch->folder), Severity::Success);
        } else {
            banner()->announce(saved.error());
        }
    }
}

} // namespace ks
