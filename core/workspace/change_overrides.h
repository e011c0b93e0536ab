#pragma once

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/sources/list_kernels.h"
#include "core/kernels/sources/list_overrides.h"
#include "core/workspace/workspace.h"

namespace ks::workspace {

// The changes that a user can make to a workspace's overrides. The window applies them to the edits that it holds, and
// the command line to a file, through `changeWorkspaceFile`. One that fails may leave the workspace half changed, so
// both work on a copy.

/// The steps are taken in the order of the fields.
struct SetOverrideRequest {
    /// If it has no override yet, a copy of the original becomes one.
    kernels::SourceLink source;
    std::optional<std::string> useVariant;
    /// A file with the new text.
    std::optional<Path> replacement;
    bool enabled = true;
    bool acceptOriginal = false;
    /// The name of a variant to keep the outcome as.
    std::optional<std::string> keepAs;
};

/// `name` is that of a kernel or a file in the tree.
Result<kernels::SourceLink> findSource(const Path& tree, const std::string& name, const Task& task);
Result<> setOverride(Workspace& workspace, const SetOverrideRequest& request);

void switchOverride(Workspace& workspace, const Path& source, bool enabled);
/// Stops the warning that the original has changed, until it differs from this text. None stands for a missing file.
void acceptOriginal(Workspace& workspace, const Path& source, std::optional<std::string> original);

struct RemoveOverrideRequest {
    /// A kernel, or the end of a file's path.
    std::string name;
    /// Removes only this variant.
    std::optional<std::string> variant;
};

/// The text of a removed override stays as the variant "previous".
Result<> removeOverride(Workspace& workspace, const RemoveOverrideRequest& request);

struct PastComparisonRequest {
    Path launch;
    /// Its position in the kernel's history, from 0.
    std::uint64_t number = 0;
    /// The launch may be edited in this workspace, or exist only there. The file need not exist.
    Path workspaceFile;
};

/// Finds what `restoreComparison` takes. History files that cannot be read are named in `problems`.
Result<kernels::AbComparison> findPastComparison(const PastComparisonRequest& request, Problems& problems);

using WorkspaceChange = std::function<Result<>(Workspace&)>;

/// Holds a lock meanwhile, so that commands which run at once lose no change. It makes the file if there is none.
Result<kernels::OverrideList> changeWorkspaceFile(const Path& path, const WorkspaceChange& change);

} // namespace ks::workspace
