#pragma once

#include <cstdint>

namespace ks::runtime::opencl {

/// Builds and launches one kernel as any program would, so that there is always something to capture. Gives an exit
/// status.
int runSampleProgram(std::uint64_t device);

} // namespace ks::runtime::opencl
