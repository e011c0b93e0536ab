#pragma once

#include "core/profile/attempt.h"
#include "core/profile/device_session.h"

namespace ks {

struct Challenge {
    Attempt attempt;
    /// Why the challenger did not run.
    std::optional<Error> failure;
    /// Of the challenger's build, and of keeping the attempt.
    Problems diagnostics;
};

/// Verifies the challenger against the baseline's outputs and, if they match, times both in turns on the same buffers.
/// An attempt with changed sources joins the kernel's history. An error is the baseline's or the device's.
Result<Challenge> challenge(
    const LaunchPlanner& baseline, const LaunchPlanner& challenger, const DeviceOptions& device, const Task& task);

} // namespace ks
