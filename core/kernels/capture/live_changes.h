#pragma once

#include "core/kernels/capture/size_rule_text.h"
#include "core/kernels/sources/kernel_library.h"

namespace ks::kernels {

/// What is to be different in the running program.
struct WantedChanges {
    /// Its edits may be of launches in a capture too.
    Overrides overrides;
    /// Launches of a capture that were edited or tuned on disk.
    std::vector<Path> launches;
    std::vector<TypedSizes> sizes;
};

struct LiveChanges {
    std::vector<runtime::LiveOverride> overrides;
    std::vector<runtime::SizeRule> sizeRules;
    /// What the program will not get.
    Problems unused;
};

/// Whether an edit of this file is one of a launch that lies in no capture.
bool isForeignLaunch(const Path& path);

/// An override of a captured source replaces programs with that text, as two programs may share a kernel's name. Any
/// other goes by the names of its kernels.
///
/// A kernel is launched at many sizes, so a launch gives a rule: its local size as it is, its global size as a ratio to
/// the captured one, and its changed defines and options on top of the program's.
Result<LiveChanges> liveChangesOf(const WantedChanges& wanted, const Task& task);

} // namespace ks::kernels
