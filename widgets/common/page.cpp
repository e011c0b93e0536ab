#include "widgets/common/page.h"

#include "core/os/remote/remote_files.h"
#include "core/os/unpacked.h"
#include "core/present/html_page.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_watcher.h"
#include "widgets/common/labels.h"
#include "widgets/common/report_view.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>

namespace ks {

Page::Page(Navigator& navigator, PageGroup group, QString iconName)
    : m_navigator(navigator)
    , m_group(group)
    , m_iconName(std::move(iconName))
    , m_banner(new Banner)
    , m_body(new QVBoxLayout(this))
    , m_watcher(&navigator.fileWatcher())
{
    m_body->setContentsMargins(12, 8, 12, 2);
    m_body->setSpacing(6);
    m_body->addWidget(m_banner);
    connect(m_watcher, &FileWatcher::changed, this, &Page::checkFile);
    connect(&m_job, &Job::cancelled, this, [this] {
        m_banner->announce(
            Text::tr("Cancelled before it was done."), Severity::Warning, tr("Reload"), [this] { reload(); });
    });
    connect(&m_job, &Job::aborted, this, &Page::announceAbort);
    connect(&m_lookingAgain, &Job::aborted, this, &Page::announceAbort);
}

Page::~Page()
{
    watch({});
    releaseInBackground(std::move(m_problems));
}

void Page::refresh()
{
    const std::vector<Path> inputs = tab().inputs();
    if (std::ranges::all_of(inputs, [](const Path& path) { return path.host().empty(); })) {
        reload();
        return;
    }
    // What is running, such as a long search, is for reload() to end or to leave.
    Job& job = m_job.isRunning() ? m_lookingAgain : m_job;
    job.start([inputs](const Task& task) { return os::lookAgainAt(inputs, task); },
        [this](const Result<>& answered) {
            if (answered) {
                m_banner->hide();
                reload();
            } else {
                announceAbort(answered.error());
            }
        });
}

void Page::announceAbort(const Error& error)
{
    if (error.kind == ErrorKind::Limit) {
        showError(error);
    } else {
        m_banner->announce(error.text(), Severity::Error, tr("Reload"), [this] { refresh(); });
    }
}

bool Page::reveal(const SourceLocation& /*location*/)
{
    return false;
}

void Page::addUndoStep(std::function<bool()> takeBack, std::function<bool()> doAgain)
{
    m_steps.resize(m_stepsDone++);
    m_steps.push_back({std::move(takeBack), std::move(doAgain)});
}

void Page::undo()
{
    if (m_stepsDone > 0 && m_steps[m_stepsDone - 1].takeBack()) {
        --m_stepsDone;
    }
}

void Page::redo()
{
    if (m_stepsDone < m_steps.size() && m_steps[m_stepsDone].doAgain()) {
        ++m_stepsDone;
    }
}

PagePosition Page::position() const
{
    const auto* view = findChild<ReportView*>();
    return view ? view->position() : PagePosition();
}

void Page::restore(const PagePosition& position)
{
    if (auto* view = findChild<ReportView*>()) {
        view->restore(position);
    }
}

std::vector<present::Table> Page::findableTables() const
{
    const auto* view = findChild<ReportView*>();
    return view ? view->report().tables : std::vector<present::Table>();
}

void Page::showRow(const present::Table& table, std::size_t row)
{
    if (auto* view = findChild<ReportView*>()) {
        view->showRow(table.name, row);
    }
}

Page::ReportMaker Page::reportToExport() const
{
    const auto* view = findChild<ReportView*>();
    return [report = view ? view->reportWithMarks() : present::Report()] { return report; };
}

void Page::exportHtml(present::HomePaths homePaths)
{
    // Taken first, since the page may change while the dialog is open.
    const auto makeSection = [make = reportToExport(), name = title().toStdString(), problems = m_problems] {
        present::Section section{name, make()};
        section.report.problems = *problems;
        return section;
    };
    const auto path = m_navigator.askWhereToExport(
        this, tr("Export as HTML"), ExportKind::Page, os::safeFileName(title().toStdString()) + ".html");
    if (path) {
        write(*path, [makeSection, path, homePaths](const Task&) {
            return present::saveHtmlPage(*path, {makeSection()}, homePaths);
        });
    }
}

std::vector<Path> Page::watchedFiles() const
{
    std::vector<Path> watched;
    std::ranges::transform(m_stamps, std::back_inserter(watched), [](const auto& each) { return each.first; });
    return watched;
}

QIcon Page::pageIcon() const
{
    return icon(m_iconName);
}

void Page::setProblems(Problems problems)
{
    releaseInBackground(std::exchange(m_problems, std::make_shared<const Problems>(std::move(problems))));
    emit problemsChanged();
}

void Page::showError(const Error& error)
{
    m_banner->announce(error);
    setProblems({asProblem(error)});
}

void Page::write(const Path& path, std::function<Result<>(const Task&)> save)
{
    const Job* writing =
        startSideJob(this, std::move(save), [this, path](const Result<>& saved) { announceWritten(path, saved); });
    connect(writing, &Job::aborted, &m_job, &Job::aborted);
}

void Page::announceWritten(const Path& path, const Result<>& saved)
{
    m_banner->announce(
        saved ? Text::tr("Wrote %1", path) : saved.error().text(), saved ? Severity::Success : Severity::Error);
}

void Page::watch(const std::vector<Path>& paths)
{
    if (!m_watcher) {
        return;
    }
    const auto before = std::exchange(m_stamps, {});
    for (const Path& each : paths) {
        const Path path = os::outermostFile(each);
        if (!path.empty() && path.host().empty() && m_stamps.emplace(path, os::stampOnDisk(path)).second) {
            m_watcher->add(path);
        }
    }
    for (const auto& [path, stamp] : before) {
        m_watcher->remove(path);
    }
}

void Page::checkFile(const Path& path)
{
    const auto watched = m_stamps.find(path);
    if (watched == m_stamps.end()) {
        return;
    }
    const auto stamp = os::stampOnDisk(path);
    const auto before = std::exchange(watched->second, stamp);
    if (before != stamp) {
        fileChanged(path, !stamp);
    } else if (!stamp) {
        fileChanged(path, !os::isFolder(path));
    }
}

void Page::fileChanged(const Path& path, bool gone)
{
    m_banner->announce(gone ? Text::tr("%1 no longer exists. This page shows it as it was.", path.fileName())
                            : Text::tr("%1 has changed on disk. This page shows it as it was.", path.fileName()),
        Severity::Warning, tr("Reload"), [this] { reload(); });
}

} // namespace ks
