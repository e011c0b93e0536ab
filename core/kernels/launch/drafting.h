#pragma once

#include "core/base/task.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/launch/draft.h"

namespace ks::kernels {

/// Build a source, and write a launch file from the signature of one of its kernels.
struct DraftRequest {
    /// Where the launch file will lie. The paths of `origin` start there.
    Path folder;
    DraftOrigin origin;
    /// Empty for the source's only kernel.
    std::string kernel;
    Overrides overrides;
    DeviceOptions device;
};

struct DraftResult {
    std::string launchText;
};

Result<DraftResult> draftFromSource(const DraftRequest& request, const Task& task, JobDiagnostics& diagnostics);
present::CommandLine commandLine(const DraftRequest& request);

} // namespace ks::kernels
