#pragma once

#include "core/runtime/protocol/device_info.h"

namespace ks::kernels {

/// How many workers with this plan's buffers fit into the free memory of a device and of its machine, which
/// `devicesOfMachine` share. It is at least 1.
std::uint64_t workersThatFit(
    const runtime::Plan& plan, const runtime::DeviceInfo& device, std::size_t devicesOfMachine);

} // namespace ks::kernels
