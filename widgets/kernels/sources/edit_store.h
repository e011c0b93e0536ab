#pragma once

#include "core/workspace/workspace.h"

#include <QObject>

namespace ks {

enum class EditKind : std::uint8_t { Source, Launch };

/// The workspace's edited texts. Every editor of a file, and every launch, reads them here.
class EditStore : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Only its overrides and launches are filled in.
    const workspace::Workspace& held() const { return m_held; }
    void replaceAll(const workspace::Workspace& workspace);

    const std::string* find(const Path& path) const;
    void set(EditKind kind, const Path& path, std::string text);
    void remove(const Path& path);
    /// If it fails, nothing changes.
    Result<> change(const std::function<Result<>(kernels::OverrideSet&)>& apply);
    /// The same, for a change that may reach the launches too.
    Result<> changeAll(const std::function<Result<>(workspace::Workspace&)>& apply);
    /// From now on the original sources run with this launch as it stands.
    void makeOriginal(const Path& launch);
    /// For Undo: goes from one state of the edits to another, unless they have changed in some other way since.
    bool step(const workspace::Workspace& from, const workspace::Workspace& to);

signals:
    void changed(const ks::Path& path);

private:
    void adopt(workspace::Workspace edits);

    workspace::Workspace m_held;
};

} // namespace ks
