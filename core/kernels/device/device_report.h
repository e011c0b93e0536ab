#pragma once

#include "core/present/report.h"
#include "core/runtime/protocol/messages.h"
#include "core/text/json_field.h"

namespace ks::kernels {

/// "0: NVIDIA H100 (GPU)".
Text deviceLabel(const runtime::DeviceInfo& device);
present::Facts deviceFacts(const runtime::DeviceInfo& device);
present::Report devicesReport(const std::vector<runtime::DeviceInfo>& devices);
text::JsonOut toJson(const runtime::DeviceInfo& device);
/// As much of it as that holds.
Result<runtime::DeviceInfo> readDevice(const text::JsonField& field);

} // namespace ks::kernels
