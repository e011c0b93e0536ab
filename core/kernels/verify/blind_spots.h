#pragma once

#include "core/kernels/verify/run_result.h"

namespace ks::kernels {

/// Why a wrong kernel could still match this run of the original. It needs whole buffers.
std::optional<Text> blindSpotOf(const RunResult& original);

/// A warning for each buffer with an `init` that the kernel changes, but that has no `expect` while others have.
std::vector<Text> unverifiedOutputsOf(const RunResult& original);

} // namespace ks::kernels
