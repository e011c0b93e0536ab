#pragma once

#include "core/workspace/workspace.h"

class QLockFile;

namespace ks::workspace {

/// The file in which one window keeps its unsaved work. Each running window locks its own; a file without a
/// living owner is what a crash or a plain exit left behind, and the next window takes it over.
class Recovery {
public:
    explicit Recovery(const Path& folder);
    ~Recovery();

    /// What an earlier window left. A file that cannot be read is set aside, never written over.
    Result<std::optional<WorkspaceFile>> restore(std::span<const tabs::TabType> tabTypes) const;
    Result<> keep(const WorkspaceFile& file) const;
    void discard() const;

private:
    bool claim(const Path& path);

    Path m_path;
    std::optional<Error> m_passedOver;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace ks::workspace
