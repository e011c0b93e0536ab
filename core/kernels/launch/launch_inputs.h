#pragma once

#include "core/kernels/sources/kernel_library.h"

namespace ks::kernels {

/// The launch file and every file that it reads, as far as they can be told.
std::vector<Path> inputsOfLaunch(const Path& launch, const Overrides& overrides);

} // namespace ks::kernels
