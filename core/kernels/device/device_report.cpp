#include "core/kernels/device/device_report.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_choice.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Text deviceTypeText(const runtime::DeviceInfo& device)
{
    const std::array names{Text::of("GPU"), Text::tr("accelerator"), Text::of("CPU"), Text::tr("other")};
    return names.at(static_cast<std::size_t>(device.type));
}

Text groupText(const runtime::DeviceInfo& device)
{
    return Text::tr("%1 (%2)", device.largestGroup, sizeText(device.largestGroupSizes));
}

} // namespace

Text deviceLabel(const runtime::DeviceInfo& device)
{
    return Text::tr("%1: %2 (%3)", device.index, nameWithBoard(device.model()), deviceTypeText(device));
}

present::Facts deviceFacts(const runtime::DeviceInfo& device)
{
    return {{Text::tr("Device"), nameWithBoard(device.model())}, {Text::tr("Platform"), device.platform},
        {Text::tr("Version"), device.version}, {Text::tr("Driver"), device.driver},
        {Text::tr("Compute units"), Text::tr("%1 at %2 MHz", device.computeUnits, device.clockMhz)},
        {Text::tr("Memory"), present::bytesCell(device.globalMemory)},
        {Text::tr("Largest buffer"), present::bytesCell(device.largestBuffer)},
        {Text::tr("Local memory"), present::bytesCell(device.localMemory)},
        {Text::tr("Largest work-group"), groupText(device)},
        {Text::tr("Floats"), std::string(device.hasHalf ? "f16, " : "") + "f32" + (device.hasDouble ? ", f64" : "")}};
}

present::Report devicesReport(const std::vector<runtime::DeviceInfo>& devices)
{
    return {.headline = Text::tr(
                "The default device is %1", deviceLabel(chooseDevice(devices, "").value_or(runtime::DeviceInfo()))),
        .tables = {present::TableOf<runtime::DeviceInfo>("devices", Text::tr("Devices"), devices)
                .position()
                .words(Text::tr("Name"), &runtime::DeviceInfo::name)
                .words(Text::tr("Type"), deviceTypeText)
                .number(Text::tr("Units"), &runtime::DeviceInfo::computeUnits)
                .number(Text::tr("Memory"),
                    [](const runtime::DeviceInfo& each) { return present::bytesCell(each.globalMemory); })
                .number(Text::tr("Largest buffer"),
                    [](const runtime::DeviceInfo& each) { return present::bytesCell(each.largestBuffer); })
                .number(Text::tr("Local memory"),
                    [](const runtime::DeviceInfo& each) { return present::bytesCell(each.localMemory); })
                .words(Text::tr("Largest work-group"), groupText)
                .words(Text::tr("Platform"), &runtime::DeviceInfo::platform)
                .words(Text::tr("Board"), &runtime::DeviceInfo::board)
                .appended()
                .details(deviceFacts)
                .build()}};
}

text::JsonOut toJson(const runtime::DeviceInfo& device)
{
    return {{"index", device.index}, {"name", device.name}, {"platform", device.platform},
        {"type", lowered(deviceTypeText(device).english())}, {"opencl_version", device.version},
        {"driver", device.driver}, {"compute_units", device.computeUnits}, {"clock_mhz", device.clockMhz},
        {"global_memory", device.globalMemory}, {"max_buffer", device.largestBuffer},
        {"local_memory", device.localMemory}, {"max_work_group", device.largestGroup},
        {"max_work_item_sizes", device.largestGroupSizes}, {"fp16", device.hasHalf}, {"fp64", device.hasDouble},
        {"board", text::textOrNull(device.board)}};
}

Result<runtime::DeviceInfo> readDevice(const text::JsonField& field)
{
    constexpr auto typeNames = std::to_array<std::string_view>({"gpu", "accelerator", "cpu", "other"});
    runtime::DeviceInfo device;
    for (const auto& [key, words] : {std::pair{"name", &device.name}, {"platform", &device.platform},
             {"opencl_version", &device.version}, {"driver", &device.driver}}) {
        KS_SET(*words, field[key].string());
    }
    for (const auto& [key, number] :
        {std::pair{"index", &device.index}, {"compute_units", &device.computeUnits}, {"clock_mhz", &device.clockMhz},
            {"global_memory", &device.globalMemory}, {"max_buffer", &device.largestBuffer},
            {"local_memory", &device.localMemory}, {"max_work_group", &device.largestGroup}}) {
        KS_SET(*number, field[key].unsignedInteger());
    }
    KS_SET(device.type, field["type"].oneOf<runtime::DeviceType>(typeNames));
    KS_SET(device.largestGroupSizes, field["max_work_item_sizes"].listOf(&text::JsonField::unsignedInteger));
    KS_SET(device.hasHalf, field["fp16"].boolean());
    KS_SET(device.hasDouble, field["fp64"].boolean());
    KS_SET(device.board, field["board"].stringOr(""));
    return device;
}

} // namespace ks::kernels
