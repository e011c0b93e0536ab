#pragma once

#include "core/kernels/sources/override_set.h"
#include "core/tabs/tab.h"

#include <span>

namespace ks::workspace {

/// Version 2 gives each tab a type tag.
constexpr std::int64_t workspaceFileVersion = 2;

/// What the user has open and has changed. Paths are resolved.
struct Workspace {
    std::vector<tabs::Tab> tabs;
    std::size_t currentTab = 0;
    /// Edited kernel sources and headers.
    kernels::OverrideSet overrides;
    /// Edited launch files, and drafted ones that have no file.
    kernels::Edits launches;
    /// What the original sources run with in an A/B, where that is not the launch file on disk.
    kernels::Edits originalLaunches;

    /// Both kinds together, as a launch reads them: without the overrides that are off.
    kernels::Edits edits() const;
    /// Whether it holds typed or edited work that `saved` lacks. Merely having a file open is none.
    bool hasWorkBeyond(const Workspace& saved) const;
    bool operator==(const Workspace&) const = default;
};

struct WorkspaceFile {
    Workspace workspace;
    /// In a recovery file: where the user saves this workspace, if anywhere.
    Path savedAs;
    /// When that file was last changed, as far as the window knew.
    std::optional<std::int64_t> savedModifiedNs;
};

Result<> saveWorkspace(const WorkspaceFile& file, const Path& path);
/// Without any `tabTypes` the tabs are kept unread.
Result<WorkspaceFile> loadWorkspace(const Path& path, std::span<const tabs::TabType> tabTypes = {});

} // namespace ks::workspace
