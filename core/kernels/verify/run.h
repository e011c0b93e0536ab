#pragma once

#include "core/kernels/device/device_options.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/launch/launch_source.h"
#include "core/kernels/verify/expected_output.h"
#include "core/kernels/verify/verified_run.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Launch a kernel once, and compare its output with what the launch expects.
struct RunRequest {
    LaunchSource launch;
    DeviceOptions device;
    /// Reads back the start of each buffer, for tables of values and heat maps.
    bool readsValues = false;
    /// A folder for one NAME.npy for each buffer.
    std::optional<Path> saveTo;
    /// The place of a launch that expects this run's output.
    std::optional<Path> keepExpectedAs;
};

struct RunResult {
    /// Shared with the tables of its report.
    std::shared_ptr<const VerifiedRun> run;
    bool hasValues = false;
    /// The files of the buffers, or why they could not be written.
    Result<std::vector<Path>> saved;
    std::optional<ExpectingLaunch> kept;
};

Result<RunResult> runKernel(const RunRequest& request, const Task& task, JobDiagnostics& diagnostics);
present::Report report(const RunResult& result);
text::JsonOut toJson(const RunResult& result);
present::CommandLine commandLine(const RunRequest& request);

/// What to say after the output of a kernel that has printed too much.
Text outputCutNote();

} // namespace ks::kernels
