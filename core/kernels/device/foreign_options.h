#pragma once

#include "core/base/result.h"
#include "core/runtime/protocol/device_info.h"

namespace ks::kernels {

/// Takes out the options of other vendors' compilers, on which drivers fail with an empty log. Launches that come from
/// oneDNN hold Intel's, and those from Arm Compute Library hold Arm's. Gives a note for each vendor.
Problems dropForeignOptions(std::string& options, const runtime::DeviceInfo& device);

} // namespace ks::kernels
