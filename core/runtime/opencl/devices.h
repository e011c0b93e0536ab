#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// In the loader's order. None on a machine without a driver.
std::vector<cl::Platform> findPlatforms();
/// Those of every platform.
std::vector<cl::Device> findDevices();
DeviceInfo describe(const cl::Device& device, std::uint64_t index);
/// Names one of these devices as every process on the machine does, whichever drivers it sees.
std::string identityOf(const std::vector<cl::Device>& devices, std::uint64_t index);

/// Those of the environment that decide which drivers the loader finds, and how those behave.
std::vector<Variable> driverVariables();

} // namespace ks::runtime::opencl
