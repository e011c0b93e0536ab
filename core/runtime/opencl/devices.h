#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// Those of every platform, in the loader's order. None on a machine without a driver.
std::vector<cl::Device> findDevices();
DeviceInfo describe(const cl::Device& device, std::uint64_t index);

} // namespace ks::runtime::opencl
