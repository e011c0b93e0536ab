#pragma once

#include "core/kernels/diff/run_diff.h"

namespace ks::kernels {

/// Two tuner files of Arm Compute Library, by the keys of their rows.
struct TunerFileDiff {
    ItemChanges changes;
    Problems problems;
};

Result<TunerFileDiff> diffTunerFiles(const Path& before, const Path& after);
present::Report report(const TunerFileDiff& diff);
text::JsonOut toJson(const TunerFileDiff& diff);

} // namespace ks::kernels
