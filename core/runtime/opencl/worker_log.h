#pragma once

#include "core/runtime/opencl/cl.h"

#include <functional>

namespace ks::runtime::opencl {

/// Where the lines go. Set it once, before the first OpenCL call. Drivers call it from their own threads too.
void sendLogTo(std::function<void(std::string)> send);

void logText(std::string text);
/// Every failed call comes here, whether or not the work goes on without it.
void logFailure(const cl::Error& error);
/// Whether the status is a success. If not, the failure is logged.
bool succeeded(cl_int status, const char* call);

} // namespace ks::runtime::opencl
