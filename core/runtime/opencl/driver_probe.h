#pragma once

#include "core/runtime/protocol/driver_list.h"

namespace ks::runtime::opencl {

/// With a library's name after it, the worker only opens that driver and exits.
constexpr const char* probeFlag = "--probe-driver";

/// Opens a driver as a loader would, but in a process of its own, with every symbol bound and a time limit.
IcdState probeDriver(const std::string& library);

/// What that process does.
[[noreturn]] void serveProbe(const std::string& library);

} // namespace ks::runtime::opencl
