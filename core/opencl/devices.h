#pragma once

#include "core/opencl/cl.h"
#include "core/protocol/messages.h"

namespace ks::opencl {

/// Those of every platform, in the loader's order. None on a machine without a driver.
std::vector<cl::Device> findDevices();
DeviceInfo describe(const cl::Device& device, std::uint64_t index);

} // namespace ks::opencl
