#pragma once

#include "core/kernels/launch/launch_source.h"
#include "core/kernels/launch/planner.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Resolve a launch's sizes and arguments into the dispatches that a run would make. It needs no device.
struct DryRunRequest {
    LaunchSource launch;
};

struct DryRunResult {
    /// Shared with the tables of its report.
    std::shared_ptr<const PlannedLaunch> launch;
};

Result<DryRunResult> dryRun(const DryRunRequest& request, const Task& task);
present::Report report(const DryRunResult& result);
text::JsonOut toJson(const DryRunResult& result);
present::CommandLine commandLine(const DryRunRequest& request);

} // namespace ks::kernels
