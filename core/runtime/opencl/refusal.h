#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// Whose fault it is that a call has failed while serving this request: the kernel's, the launch's, or the device's.
Refused refusalOf(const cl::Error& error, const WorkerRequest& request);

} // namespace ks::runtime::opencl
