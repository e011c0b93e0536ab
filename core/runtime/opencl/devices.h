#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// In the loader's order. None on a machine without a driver.
std::vector<cl::Platform> findPlatforms();
/// Those of every platform.
std::vector<cl::Device> findDevices();
DeviceInfo describe(const cl::Device& device, std::uint64_t index);

} // namespace ks::runtime::opencl
