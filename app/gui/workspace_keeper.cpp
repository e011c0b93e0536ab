#include "app/gui/workspace_keeper.h"

#include "app/gui/document_tabs.h"
#include "widgets/kernels/sources/edit_store.h"
#include "widgets/page_types.h"
#include "widgets/save_dialog.h"

#include <QMessageBox>

namespace ks {

WorkspaceKeeper::WorkspaceKeeper(
    DocumentTabs& tabs, EditStore& edits, std::shared_ptr<const workspace::Recovery> recovery)
    : m_tabs(tabs)
    , m_edits(edits)
    , m_recovery(std::move(recovery))
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    // Not restarted by each key, or steady typing would never be kept.
    const auto schedule = [this] {
        if (!m_soon.isActive()) {
            m_soon.start();
        }
    };
    connect(&tabs, &DocumentTabs::pagesChanged, this, schedule);
    connect(&edits, &EditStore::changed, this, schedule);
    connect(&m_soon, &QTimer::timeout, this, &WorkspaceKeeper::keepInBackground);
}

workspace::Workspace WorkspaceKeeper::current() const
{
    workspace::Workspace workspace = m_edits.held();
    for (const Page* page : m_tabs.pages()) {
        if (page == m_tabs.currentPage()) {
            workspace.currentTab = workspace.tabs.size();
        }
        workspace.tabs.push_back(page->tab());
    }
    return workspace;
}

AutoSaver::Save WorkspaceKeeper::recoveryUpdate() const
{
    if (!hasUnsavedWork()) {
        return [recovery = m_recovery.get()] {
            recovery->discard();
            return Result<>();
        };
    }
    workspace::WorkspaceFile work{current(), m_file};
    if (m_stamp && !m_file.empty()) {
        work.savedModifiedNs = m_stamp->modifiedNs;
    }
    return [recovery = m_recovery.get(), work = std::move(work)] { return recovery->keep(work); };
}

bool WorkspaceKeeper::keep()
{
    emit changed();
    const auto kept = m_saver.now(recoveryUpdate());
    warnIfUnprotected(kept);
    return kept.has_value();
}

void WorkspaceKeeper::keepInBackground()
{
    emit changed();
    m_saver.inBackground(recoveryUpdate(), [this](const Result<>& kept) { warnIfUnprotected(kept); });
}

void WorkspaceKeeper::warnIfUnprotected(const Result<>& kept)
{
    if (!kept) {
        m_tabs.announce(
            Text::tr("Your unsaved work is not protected against a crash. %1", kept.error().text()), Severity::Warning);
    }
}

void WorkspaceKeeper::adopt(const workspace::Workspace& workspace)
{
    m_tabs.replaceAll({}, 0);
    m_edits.replaceAll(workspace);
    m_tabs.replaceAll(workspace.tabs, workspace.currentTab);
    emit changed();
}

void WorkspaceKeeper::takeOver(const WorkspaceHandover& work)
{
    m_file = work.file;
    m_saved = work.saved;
    m_stamp = work.stamp;
    adopt(work.current);
}

void WorkspaceKeeper::restoreUnsavedWork()
{
    const auto left = m_recovery->restore(tabTypes());
    if (!left) {
        m_tabs.announce(left.error().text(), Severity::Error);
    } else if (*left) {
        m_file = (*left)->savedAs;
        if (const auto onDisk = workspace::loadWorkspace(m_file, tabTypes())) {
            m_saved = onDisk->workspace;
            m_stamp = os::stampOf(m_file);
        }
        // If another program has written the file since, Save must see that it differs.
        if (m_stamp && (*left)->savedModifiedNs) {
            m_stamp->modifiedNs = *(*left)->savedModifiedNs;
        }
        adopt((*left)->workspace);
        m_tabs.announce(
            Text::tr("Your unsaved work from last time is back. File > New Workspace clears it."), Severity::None);
    }
}

bool WorkspaceKeeper::mayLeave()
{
    if (!hasUnsavedWork()) {
        return true;
    }
    const auto answer =
        QMessageBox::question(&m_tabs, tr("Unsaved Work"), tr("Save the edits in this workspace first?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void WorkspaceKeeper::open(const Path& path)
{
    const auto stamp = os::stampOf(path);
    if (path == m_file && stamp == m_stamp && hasUnsavedWork()) {
        return;
    }
    const auto loaded = workspace::loadWorkspace(path, tabTypes());
    if (!loaded) {
        m_tabs.announce(loaded.error().text(), Severity::Error);
    } else if (mayLeave()) {
        m_file = path;
        m_saved = loaded->workspace;
        m_stamp = stamp;
        adopt(m_saved);
    }
}

void WorkspaceKeeper::startNew()
{
    if (mayLeave()) {
        m_file = Path();
        m_saved = {};
        adopt(m_saved);
    }
}

bool WorkspaceKeeper::save()
{
    if (m_file.empty()) {
        return saveAs();
    }
    if (const auto stamp = os::stampOf(m_file); stamp && stamp != m_stamp) {
        m_tabs.announce(Text::tr("%1 has changed on disk, so nothing was saved. Save Workspace As can replace it.",
                            m_file.fileName()),
            Severity::Warning);
        return false;
    }
    return saveTo(m_file);
}

bool WorkspaceKeeper::saveAs()
{
    const auto path =
        askForNewName(&m_tabs, tr("Save Workspace As"), m_file.empty() ? "workspace.kernelscope" : m_file);
    if (!path) {
        return false;
    }
    // Its own file may be replaced whatever has become of it. No page reads a workspace.
    if (const auto spared = os::isSameFile(*path, m_file)
            ? Result<>()
            : documents::checkOutput(*path, documents::OutputKind::Workspace, {});
        !spared) {
        m_tabs.announce(spared.error().text(), Severity::Error);
        return false;
    }
    return saveTo(os::resolvedPath(*path));
}

bool WorkspaceKeeper::saveTo(const Path& path)
{
    const workspace::Workspace workspace = current();
    if (const auto written = workspace::saveWorkspace({workspace}, path); !written) {
        m_tabs.announce(written.error().text(), Severity::Error);
        return false;
    }
    m_file = path;
    m_saved = workspace;
    m_stamp = os::stampOf(path);
    keep();
    emit saved(path);
    return true;
}

} // namespace ks
