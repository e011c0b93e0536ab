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

} // namespace ks::runtime::opencl
