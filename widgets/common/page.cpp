#include "widgets/common/page.h"

#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>

namespace ks {

Page::Page(Navigator& navigator, PageGroup group, QString iconName)
    : m_navigator(navigator)
    , m_group(group)
    , m_iconName(std::move(iconName))
    , m_banner(new Banner)
    , m_body(new QVBoxLayout(this))
{
    m_body->setContentsMargins(12, 12, 12, 6);
    m_body->setSpacing(8);
    m_body->addWidget(m_banner);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Page::checkFile);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
        [this](const QString& name) { fileChanged(text::toPath(name), !os::isFolder(text::toPath(name))); });
    connect(&m_job, &Job::cancelled, this, [this] {
        m_banner->announce(
            Text::tr("Cancelled before it was done."), Severity::Warning, tr("Reload"), [this] { reload(); });
    });
    connect(&m_job, &Job::outOfMemory, this, [this] { showError(outOfMemory().value()); });
}

Page::~Page()
{
    releaseInBackground(std::move(m_problems));
}

bool Page::reveal(const SourceLocation& /*location*/)
{
    return false;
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
    connect(writing, &Job::outOfMemory, &m_job, &Job::outOfMemory);
}

void Page::announceWritten(const Path& path, const Result<>& saved)
{
    m_banner->announce(
        saved ? Text::tr("Wrote %1", path) : saved.error().text(), saved ? Severity::Success : Severity::Error);
}

void Page::watch(const std::vector<Path>& paths)
{
    if (const QStringList before = m_watcher.files() + m_watcher.directories(); !before.isEmpty()) {
        m_watcher.removePaths(before);
    }
    m_stamps.clear();
    for (const Path& path : paths) {
        if (m_stamps.emplace(path, os::stampOf(path)).second && (m_stamps[path] || os::isFolder(path))) {
            m_watcher.addPath(text::toQString(path));
        }
    }
}

void Page::checkFile(const QString& name)
{
    const Path path = text::toPath(name);
    const auto stamp = os::stampOf(path);
    if (stamp) {
        // A file that was replaced by another is no longer watched.
        m_watcher.addPath(name);
    }
    if (std::exchange(m_stamps[path], stamp) != stamp) {
        fileChanged(path, !stamp);
    }
}

void Page::fileChanged(const Path& path, bool gone)
{
    m_banner->announce(gone ? Text::tr("%1 no longer exists. This page shows it as it was.", path.fileName())
                            : Text::tr("%1 has changed on disk. This page shows it as it was.", path.fileName()),
        Severity::Warning, tr("Reload"), [this] { reload(); });
}

} // namespace ks
