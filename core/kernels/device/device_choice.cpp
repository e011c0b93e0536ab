#include "core/kernels/device/device_choice.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::kernels {
namespace {

std::string listed(const std::vector<runtime::DeviceInfo>& devices)
{
    return joined(devices, ", ",
        [](const runtime::DeviceInfo& device) { return std::to_string(device.index) + ": " + device.name; });
}

} // namespace

Result<std::vector<runtime::DeviceInfo>> listDevices(Worker& worker, const Task& task)
{
    auto list = worker.call(runtime::ListDevices(), std::chrono::seconds(120), task);
    if (!list && task.stopped()) {
        return cancelled();
    }
    if (!list) {
        return noDevice(
            Text::tr("the OpenCL driver cannot list its devices (%1).", list.error().message), worker.host());
    }
    if (list->devices.empty()) {
        return noDevice(
            Text::tr(
                "no OpenCL device was found. Install your GPU's OpenCL driver, or pocl-opencl-icd to run on the CPU."),
            worker.host());
    }
    // Requests name a device by its position, whatever a garbled reply says.
    for (std::uint64_t position = 0; runtime::DeviceInfo& device : list->devices) {
        device.index = position++;
    }
    return std::move(list->devices);
}

Result<std::vector<runtime::DeviceInfo>> listDevices(const Host& host, const Task& task)
{
    KS_TRY(worker, Worker::start(host, {Worker::programOn(host)}, task));
    return listDevices(worker, task);
}

Result<runtime::DeviceInfo> chooseDevice(const std::vector<runtime::DeviceInfo>& devices, std::string_view wish)
{
    const std::string wanted = lowered(trimmed(wish));
    if (wanted.empty() && !devices.empty()) {
        return *std::ranges::min_element(devices, {}, &runtime::DeviceInfo::type);
    }
    if (const auto index = parseNumber<std::size_t>(wanted); index && *index < devices.size()) {
        return devices[*index];
    }
    // "4090" is part of a name, but a short number past the list is a wrong index.
    const bool index = wanted.size() <= 2 && parseNumber<int>(wanted);
    std::vector<runtime::DeviceInfo> matching;
    for (const runtime::DeviceInfo& device : devices) {
        if (lowered(device.name) == wanted) {
            return device;
        }
        if (!index
            && (contains(lowered(device.name + " " + device.platform), wanted)
                || contains(lowered(device.board), wanted))) {
            matching.push_back(device);
        }
    }
    if (matching.size() == 1) {
        return matching.front();
    }
    if (matching.empty()) {
        return fail(ErrorKind::Device,
            Text::tr("there is no device \"%1\"; the devices are %2. If one is missing, doctor says why.", wish,
                listed(devices)));
    }
    return fail(
        ErrorKind::Device, Text::tr("\"%1\" fits several devices; choose by index among %2", wish, listed(matching)));
}

Result<runtime::DeviceInfo> chooseDevice(Worker& worker, std::string_view wish, const Task& task)
{
    KS_TRY(devices, listDevices(worker, task));
    KS_TRY(device, chooseDevice(devices, wish));
    worker.log("uses device " + std::to_string(device.index) + ": " + device.name + "; platform " + device.platform
        + "; driver " + device.driver + "; " + device.version);
    return std::move(device);
}

} // namespace ks::kernels
