#pragma once

#include "core/runtime/protocol/device_info.h"

namespace ks::runtime::opencl {

/// Within what a scheduler or a container allows this process.
HostResources hostResources();

} // namespace ks::runtime::opencl
