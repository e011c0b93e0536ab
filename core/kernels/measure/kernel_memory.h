#pragma once

#include "core/runtime/protocol/device_info.h"

namespace ks::kernels {

/// PoCL 6, whose devices are called cpu-..., answers 0 for the local and the private memory of every kernel.
inline bool tellsKernelMemory(const runtime::DeviceModel& device)
{
    return !(device.name.starts_with("cpu-") && device.driver.starts_with("6."));
}

} // namespace ks::kernels
