#pragma once

#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {

/// Why a wrong kernel could still match this run of the original. It needs whole buffers.
std::optional<Text> blindSpotOf(const VerifiedRun& original);

/// A warning for each buffer with an `init` that the kernel changes, but that has no `expect` while others have.
std::vector<Text> unverifiedOutputsOf(const VerifiedRun& original);

} // namespace ks::kernels
