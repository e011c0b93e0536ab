#pragma once

#include "core/runtime/protocol/device_info.h"
#include "core/text/json_field.h"

namespace ks::kernels {

/// "gfx1100", or "gfx1100, Radeon RX 7900 XTX" where the driver tells the board.
std::string nameWithBoard(const runtime::DeviceModel& model);
/// All that tells it from another model.
Text modelText(const runtime::DeviceModel& model);
/// For the names of files that belong to one model.
std::string modelKey(const runtime::DeviceModel& model);

/// The keys of a saved file that name its device.
text::JsonOut toJson(const runtime::DeviceModel& model);
/// Files of the first release have only "device" and "driver".
Result<runtime::DeviceModel> readDeviceModel(const text::JsonField& root);

} // namespace ks::kernels
