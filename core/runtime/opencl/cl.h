#pragma once

#include "core/base/result.h"

// OpenCL 1.2 is what every driver has. A failed call throws cl::Error, which Runtime turns into an Error.
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

namespace ks::runtime::opencl {

/// "clEnqueueNDRangeKernel failed with -54 (CL_INVALID_WORK_GROUP_SIZE)".
Text describe(const cl::Error& error);

/// When a command ran, by the device's clock.
struct Timestamps {
    cl_ulong start = 0;
    cl_ulong end = 0;

    cl_ulong duration() const { return end - start; }
};
/// Nothing if the driver has none, or ends the command before its start.
std::optional<Timestamps> timestampsOf(const cl::Event& event);

/// The answer to a query that OpenCL 1.2 does not have, if the driver knows it.
template <class Value>
std::optional<Value> askDevice(const cl::Device& device, cl_device_info query)
{
    Value value{};
    if (::clGetDeviceInfo(device(), query, sizeof(value), &value, nullptr) != CL_SUCCESS) {
        return std::nullopt;
    }
    return value;
}

} // namespace ks::runtime::opencl
