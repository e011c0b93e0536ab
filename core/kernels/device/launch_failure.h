#pragma once

#include "core/kernels/device/staged_launch.h"

namespace ks::kernels {

/// Turns the worker's error for a launch into one that names the kernel, its sizes, and the rule that it breaks.
Error explainFailure(
    Error error, const runtime::Refused& refusal, const StagedLaunch& launch, const runtime::DeviceInfo& device);

} // namespace ks::kernels
