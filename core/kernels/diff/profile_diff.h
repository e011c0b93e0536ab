#pragma once

#include "core/kernels/diff/run_diff.h"
#include "core/kernels/measure/profiler.h"

namespace ks::kernels {

struct ProfileDiff {
    Profile before;
    Profile after;
    /// The settings that differ, by their keys in the file. Times are none of them.
    ItemChanges changes;
};

Result<ProfileDiff> diffProfiles(const Path& before, const Path& after);
present::Report report(const ProfileDiff& diff);
text::JsonOut toJson(const ProfileDiff& diff);

} // namespace ks::kernels
