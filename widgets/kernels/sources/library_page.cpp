#include "widgets/kernels/sources/library_page.h"

#include "core/kernels/sources/library_report.h"
#include "core/kernels/sources/override_exchange.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace ks {

LibraryPage::LibraryPage(Navigator& navigator, EditStore& edits, Path folder)
    : Page(navigator, PageGroup::Kernels, "folder")
    , m_edits(edits)
    , m_folder(std::move(folder))
    , m_search(new FilterBox)
    , m_view(new ReportView(navigator))
{
    m_search->setPlaceholderText(tr("Search the sources"));
    m_search->setAccessibleName(m_search->placeholderText());
    auto* exchange = new QPushButton(tr("Overrides"));
    exchange->setMenu(new QMenu(exchange));
    exchange->menu()->addAction(tr("Export as oneDNN's Variable…"), this, &LibraryPage::exportVariable);
    exchange->menu()->addAction(tr("Export as a Patch…"), this, &LibraryPage::exportPatch);
    exchange->menu()->addSeparator();
    exchange->menu()->addAction(tr("Import oneDNN's Variable…"), this, &LibraryPage::importVariable);
    exchange->menu()->addAction(tr("Check oneDNN's Variable…"), this, &LibraryPage::checkVariable);
    m_view->headline()->addWidget(m_search);
    m_view->headline()->addWidget(exchange);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
    connect(m_search, &FilterBox::filterChanged, this, &LibraryPage::refresh);
    connect(m_search, &FilterBox::rowsWanted, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_view, &ReportView::overrideWanted, this, &LibraryPage::startOverride);
    connect(&edits, &EditStore::changed, this, &LibraryPage::refresh);
}

QString LibraryPage::title() const
{
    return text::toQString(Text::tr("Kernels of %1", m_folder.fileName()));
}

std::vector<std::string> LibraryPage::command() const
{
    std::vector<std::string> words{"kernels", m_folder.utf8()};
    if (!m_search->text().isEmpty()) {
        words.push_back("--search=" + m_search->text().toStdString());
    }
    return words;
}

bool LibraryPage::usesEdits() const
{
    return !ownOverrides().texts.empty();
}

kernels::OverrideSet LibraryPage::ownOverrides() const
{
    kernels::OverrideSet own = m_edits.held().overrides;
    const auto foreign = [this](const auto& each) {
        return !m_tree || std::ranges::count(m_tree->files, each.first, &kernels::TreeFile::path) == 0;
    };
    std::erase_if(own.texts, foreign);
    std::erase_if(own.states, foreign);
    return own;
}

void LibraryPage::reload()
{
    banner()->hide();
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    job().start([folder = m_folder](const Task& task) { return kernels::scanTree(folder, task); },
        [this](Result<kernels::SourceTree> tree) {
            if (!tree) {
                m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
                showError(tree.error());
                return;
            }
            m_tree = std::make_shared<const kernels::SourceTree>(std::move(*tree));
            refresh();
        });
}

void LibraryPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LibraryPage::refresh()
{
    if (!m_tree || !isVisible()) {
        return;
    }
    m_wording.start(
        [tree = m_tree, overrides = ownOverrides(), search = m_search->text().toStdString()](const Task&) {
            present::Report report = kernels::libraryReport({tree, {overrides.active()}, search});
            present::Report listed = kernels::overridesReport(overrides);
            report.tables.push_back(std::move(listed.tables.front()));
            std::ranges::move(listed.problems, std::back_inserter(report.problems));
            return report;
        },
        [this](present::Report report) {
            const bool searched = m_view->panel("matches") != nullptr;
            setProblems(std::move(report.problems));
            m_view->setReport(std::move(report));
            if (!searched && m_view->panel("matches")) {
                m_view->showView(m_view->panel("matches"));
            }
        });
}

void LibraryPage::startOverride(const Path& path, const std::string& kernel)
{
    if (const auto begun =
            m_edits.change([&](kernels::OverrideSet& overrides) { return overrides.begin(path, kernel); })) {
        navigator().openLocation({path});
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
        setProblems(kernels::checkOverrideVariable(*m_tree, *value));
        const bool failed = hasErrors(*problems());
        banner()->announce(
            failed ? Text::tr("oneDNN would fail on these overrides, or ignore them") : Text::tr("No errors"),
            failed ? Severity::Warning : Severity::Success);
    }
}

void LibraryPage::importVariable()
{
    const auto value = askForVariable(tr("Import oneDNN's Variable"));
    if (!value) {
        return;
    }
    std::vector<Text> said{Text::tr("The files are overrides now.")};
    const auto imported = m_edits.change([&](kernels::OverrideSet& overrides) {
        return kernels::importOverrides(overrides, *m_tree, *value).map([&](const Problems& left) {
            std::ranges::transform(left, std::back_inserter(said), &Problem::message);
        });
    });
    banner()->announce(imported ? present::sentences(said) : imported.error().text(),
        !imported             ? Severity::Error
            : said.size() > 1 ? Severity::Warning
                              : Severity::Success);
    if (imported && m_view->panel("overrides")) {
        m_view->showView(m_view->panel("overrides"));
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
    const std::string line = kernels::shellAssignment(exported->value);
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
        banner()->announce(
            saved ? Text::tr("Wrote %1; apply it with patch -p1 in %2", *path, patch->folder) : saved.error().text(),
            saved ? Severity::Success : Severity::Error);
    }
}

} // namespace ks
