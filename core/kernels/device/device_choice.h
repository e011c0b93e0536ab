#pragma once

#include "core/kernels/device/worker.h"

namespace ks::kernels {

/// Having none is an error that says what to install.
Result<std::vector<runtime::DeviceInfo>> listDevices(Worker& worker, const Task& task);
Result<std::vector<runtime::DeviceInfo>> listDevices(const std::string& host, const Task& task);
/// "this machine" for an empty host.
Text machineText(const std::string& host);

/// By index, or by a part of the name in any letter case. With no wish: the first GPU, else the first device.
Result<runtime::DeviceInfo> chooseDevice(const std::vector<runtime::DeviceInfo>& devices, std::string_view wish);

} // namespace ks::kernels
