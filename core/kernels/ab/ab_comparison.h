#pragma once

#include "core/kernels/ab/ab_record.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/launch/tolerances.h"

namespace ks::kernels {

struct Challenge {
    Attempt attempt;
    /// Why the challenger did not run.
    std::optional<Error> failure;
    /// Of the challenger's build, and of keeping the attempt.
    Problems diagnostics;
    /// Those with which it passes, if it has failed by rounding alone.
    Tolerances tolerancesNeeded;
};

/// Verifies the challenger against the baseline's outputs and, if they match, times both in turns on the same buffers.
/// On degenerate data it must also match on perturbed data.
/// An attempt with a changed source or launch joins the kernel's history. An error is the baseline's or the device's.
Result<Challenge> challenge(const LaunchPlanner& baseline, const LaunchPlanner& challenger, const DeviceOptions& device,
    Perturbing perturbing, const Task& task);

} // namespace ks::kernels
