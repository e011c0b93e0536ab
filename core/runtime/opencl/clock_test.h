#pragma once

#include "core/runtime/opencl/spinner.h"

namespace ks::runtime::opencl {

/// Whether the device's timestamps keep pace with the host's clock.
ClockTested testClock(Spinner& spinner, std::uint64_t resolutionNs);

} // namespace ks::runtime::opencl
