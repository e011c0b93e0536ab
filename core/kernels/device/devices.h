#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/kernels/device/host.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/runtime/protocol/messages.h"
#include "core/text/json.h"

namespace ks::kernels {

/// List the OpenCL devices of one machine.
struct DevicesRequest {
    Host host;
};

struct DevicesResult {
    std::vector<runtime::DeviceInfo> devices;
    /// The one that a job gets if it names none.
    runtime::DeviceInfo defaultDevice;
};

/// A machine without any device gives an error that says what to install.
Result<DevicesResult> findDevices(const DevicesRequest& request, const Task& task);
present::Report report(const DevicesResult& result);
text::JsonOut toJson(const DevicesResult& result);
present::CommandLine commandLine(const DevicesRequest& request);

} // namespace ks::kernels
