#pragma once

#include "core/runtime/opencl/stopwatch.h"

namespace ks::runtime::opencl {

/// A pause after which a device may have lowered its clocks.
constexpr std::chrono::milliseconds restingPause{100};

/// Keeps the device at work for this long, by other means than the launch.
using KeepBusy = std::function<void(std::chrono::nanoseconds)>;

/// Launches until times are level, or for five seconds. If another worker has only just stopped timing on the device,
/// a short look may show that they are level already.
WarmUp warmUp(Stopwatch& stopwatch, const KeepBusy& keepBusy, bool followsAnotherTiming);

} // namespace ks::runtime::opencl
