#pragma once

#include "core/base/task.h"
#include "core/kernels/tuning/tuning.h"
#include "core/present/command_line.h"

namespace ks::kernels {

/// Join the results of shards, which must be of one launch, device model and driver, and save them.
struct MergeRequest {
    std::vector<Path> files;
    Path output;
};

/// The result has no finalists: only a run on one device can time those side by side. Its last problem is a note that
/// says so.
Result<Tuning> merge(const MergeRequest& request, const Task& task);

present::CommandLine commandLine(const MergeRequest& request);

} // namespace ks::kernels
