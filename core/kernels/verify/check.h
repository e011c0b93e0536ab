#pragma once

#include "core/kernels/launch/launch_source.h"
#include "core/kernels/verify/checked_run.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Run a launch under Oclgrind, to find bad accesses, races, divergent barriers and uninitialised values.
struct CheckRequest {
    LaunchSource launch;
    /// Only its machine and its time limit count.
    DeviceOptions device;
    CheckExtent extent = CheckExtent::Whole;
};

Result<CheckResult> checkKernel(const CheckRequest& request, const Task& task);
present::Report report(const CheckResult& result);
text::JsonOut toJson(const CheckResult& result);
present::CommandLine commandLine(const CheckRequest& request);

/// One for each line of each finding, for an editor to underline.
Problems diagnosticsOf(const CheckResult& result);

} // namespace ks::kernels
