#pragma once

#include "core/kernels/doctor/examination.h"

namespace ks::kernels {

/// A launch whose time is in proportion to `rounds` times `steps`, and whose output depends on the steps alone.
struct BusyLaunch {
    std::uint64_t items = 1;
    std::uint64_t steps = 64;
    std::uint64_t rounds = 1;
    /// What it took when it was last measured.
    std::chrono::nanoseconds time{0};
};

Result<Path> writeBusyLaunch(const Examination& examination, const std::string& name, const BusyLaunch& launch);

/// Adds steps until the launch takes at least this long, or more steps no longer help.
Result<BusyLaunch> lengthened(Examination& examination, BusyLaunch launch, std::chrono::nanoseconds wanted);

} // namespace ks::kernels
