#pragma once

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/launch/planner.h"
#include "core/kernels/launch/tolerances.h"

namespace ks::kernels {

struct ComparedLaunches {
    AbComparison comparison;
    /// Why the candidate did not run.
    std::optional<Error> failure;
    /// Those with which the candidate passes, if it has failed by rounding alone.
    Tolerances tolerancesNeeded;
    /// If the candidate was run against its own expectations.
    std::optional<bool> meetsExpectations;
};

struct ComparisonOptions {
    DeviceOptions device;
    Perturbing perturbing = Perturbing::Yes;
};

/// Verifies the candidate against the baseline's outputs and, if they match, times both in turns on the same buffers.
/// On degenerate data it must also match on perturbed data. An error is the baseline's or the device's. The
/// diagnostics are those of the candidate's build.
Result<ComparedLaunches> compareLaunches(const LaunchPlanner& baseline, const LaunchPlanner& candidate,
    const ComparisonOptions& options, const Task& task, JobDiagnostics& diagnostics);

} // namespace ks::kernels
