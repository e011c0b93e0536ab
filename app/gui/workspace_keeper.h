#pragma once

#include "app/gui/auto_saver.h"
#include "core/workspace/recovery.h"

#include <QObject>
#include <QTimer>

namespace ks {

class DocumentTabs;
class EditStore;

/// All that another window needs to go on from here.
struct WorkspaceHandover {
    workspace::Workspace current;
    workspace::Workspace saved;
    Path file;
    std::optional<os::FileStamp> stamp;
    /// With a new one, it could claim what a third window has left, and write over that.
    std::shared_ptr<const workspace::Recovery> recovery;
};

/// Saves and opens the workspace. Unsaved work also goes to a recovery file as it is made, so neither a crash nor
/// closing the window loses any, and closing asks nothing.
class WorkspaceKeeper : public QObject {
    Q_OBJECT

public:
    WorkspaceKeeper(DocumentTabs& tabs, EditStore& edits, std::shared_ptr<const workspace::Recovery> recovery);

    /// Empty until it is saved or opened.
    const Path& file() const { return m_file; }
    workspace::Workspace current() const;
    bool hasUnsavedWork() const { return current().hasWorkBeyond(m_saved); }

    void restoreUnsavedWork();
    WorkspaceHandover handOver() const { return {current(), m_saved, m_file, m_stamp, m_recovery}; }
    void takeOver(const WorkspaceHandover& work);

    /// These two ask first if they would lose work.
    void open(const Path& path);
    void startNew();
    /// Leaves alone a file that another program has written since.
    bool save();
    bool saveAs();
    /// Brings the recovery file up to date now.
    bool keep();

signals:
    void changed();
    void saved(const ks::Path& path);

private:
    AutoSaver::Save recoveryUpdate() const;
    void keepInBackground();
    void warnIfUnprotected(const Result<>& kept);
    bool saveTo(const Path& path);
    bool mayLeave();
    void adopt(const workspace::Workspace& workspace);

    DocumentTabs& m_tabs;
    EditStore& m_edits;
    std::shared_ptr<const workspace::Recovery> m_recovery;
    Path m_file;
    workspace::Workspace m_saved;
    /// Of the file when it was last read or written.
    std::optional<os::FileStamp> m_stamp;
    QTimer m_soon{this};
    /// Last, so that its save ends while the recovery file is still ours.
    AutoSaver m_saver{this};
};

} // namespace ks
