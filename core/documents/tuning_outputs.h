#pragma once

#include "core/kernels/launch/launch_file.h"

namespace ks::documents {

/// The files that one tuning is to leave.
struct TuningOutputs {
    std::optional<Path> results;
    std::optional<Path> t4;
    std::optional<Path> appliedLaunch;
    std::optional<Path> tunerFile;

    std::vector<Path> all() const;
};

/// Refuses one file that is named for two outputs, of which the later would replace the earlier.
Result<> checkOutputsDiffer(const std::vector<Path>& outputs);

/// Refuses an output that would replace something else of the user's, and makes the folder of the T4 file. Call it
/// before the search, whose time would be lost if an output were refused after it.
Result<> prepareTuningOutputs(
    const TuningOutputs& outputs, const Path& launch, const kernels::Edits& edits, const std::vector<Path>& inputs);

} // namespace ks::documents
