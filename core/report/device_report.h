#pragma once

#include "core/platform/json.h"
#include "core/protocol/messages.h"
#include "core/report/report.h"

namespace ks {

/// "0: NVIDIA H100 (GPU)".
Text deviceLabel(const DeviceInfo& device);
Facts deviceFacts(const DeviceInfo& device);
Report devicesReport(const std::vector<DeviceInfo>& devices);
JsonOut toJson(const DeviceInfo& device);

} // namespace ks
