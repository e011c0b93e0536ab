#include "core/kernels/device/devices.h"

#include "core/kernels/device/device_choice.h"
#include "core/kernels/device/device_report.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

Result<DevicesResult> findDevices(const DevicesRequest& request, const Task& task)
{
    DevicesResult result;
    KS_SET(result.devices, listDevices(request.host, task));
    KS_SET(result.defaultDevice, chooseDevice(result.devices, ""));
    return result;
}

present::Report report(const DevicesResult& result)
{
    return devicesReport(result.devices);
}

text::JsonOut toJson(const DevicesResult& result)
{
    text::JsonOut json{{"default", result.defaultDevice.index}};
    for (const runtime::DeviceInfo& device : result.devices) {
        json["devices"].push_back(toJson(device));
    }
    return json;
}

present::CommandLine commandLine(const DevicesRequest& request)
{
    present::CommandLine command("devices");
    addHostOptions(command, request.host);
    return command;
}

} // namespace ks::kernels
