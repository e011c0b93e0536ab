#pragma once

#include "core/runtime/protocol/driver_list.h"

namespace ks::runtime::opencl {

/// Makes no OpenCL call in this process, so a driver that crashes the loader does no harm here.
DriverList listDrivers();

} // namespace ks::runtime::opencl
