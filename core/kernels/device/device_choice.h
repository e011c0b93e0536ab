#pragma once

#include "core/kernels/device/worker.h"

namespace ks::kernels {

/// A machine without any device gives an error that says what to install.
Result<std::vector<runtime::DeviceInfo>> listDevices(Worker& worker, const Task& task);
Result<std::vector<runtime::DeviceInfo>> listDevices(const Host& host, const Task& task);

/// By index, or by a part of the name in any letter case. With no wish: the first GPU, else the first device.
Result<runtime::DeviceInfo> chooseDevice(const std::vector<runtime::DeviceInfo>& devices, std::string_view wish);
/// The same among the worker's devices. The choice goes to the log.
Result<runtime::DeviceInfo> chooseDevice(Worker& worker, std::string_view wish, const Task& task);

} // namespace ks::kernels
