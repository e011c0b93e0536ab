#include "core/kernels/measure/peaks.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/measure/profiler.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "core/os/user_folders.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// For each work-item, whatever the vector's width.
constexpr std::uint64_t operationsOfItem = std::uint64_t{4096} * 8 * 2;

// Eight chains, because one would measure the latency of a multiply-add and not its rate.
constexpr const char* peakKernels = R"(
#define COMPUTE(width, T) kernel void compute##width(global T* out) { \
    const T m = out[get_global_id(0)], s = m + 1; \
    T a = m, b = m + 2, c = m + 3, d = m + 4, e = m + 5, f = m + 6, g = m + 7, h = m + 8; \
    for (int i = 0; i < 4096 / width; ++i) { \
        a = a * m + s; b = b * m + s; c = c * m + s; d = d * m + s; \
        e = e * m + s; f = f * m + s; g = g * m + s; h = h * m + s; } \
    out[get_global_id(0)] = a + b + c + d + e + f + g + h; }
COMPUTE(1, float) COMPUTE(2, float2) COMPUTE(4, float4) COMPUTE(8, float8) COMPUTE(16, float16)
kernel void stream(global float4* out, global const float4* a, global const float4* b) {
    const size_t i = get_global_id(0);
    out[i] = a[i] + 3 * b[i];
})";

/// The best of 20 launches over float buffers of one size.
Result<double> bestSeconds(DeviceSession& session, const std::string& kernel, std::uint64_t items, std::size_t buffers,
    std::uint64_t bytes, const Task& task)
{
    PlannedLaunch launch{.kernel = kernel, .plan = {{peakKernels}, {}, {{kernel, {items}}}}};
    for (std::size_t index = 0; index < buffers; ++index) {
        launch.plan.buffers.push_back({
            .name = "peaks-" + std::to_string(index),
            .type = tensor::ElementType::F32,
            .count = bytes / sizeof(float),
            .initial = {runtime::Contents::Kind::Fill, 0, tensor::elementBytes(tensor::ElementType::F32, 0.5)},
        });
        launch.plan.dispatches.front().arguments.push_back({"buffer", runtime::BufferArgument{index}});
    }
    KS_TRY(staged, session.stage(std::move(launch)));
    task.report({Text::tr("Measuring the device's peaks")});
    KS_TRY(timings, timeExactly(session, staged, 20));
    KS_CHECK(session.release(staged.handle));
    return std::max(1.0, medianIntervalOf(timings).minimum) / 1e9;
}

Result<double> streamRate(DeviceSession& session, std::uint64_t bytes, const Task& task)
{
    KS_TRY(seconds, bestSeconds(session, "stream", bytes / 16, 3, bytes, task));
    return 3 * static_cast<double>(bytes) / seconds;
}

Path peaksFile(const runtime::DeviceInfo& device)
{
    const std::string identity = modelKey(device.model()) + peakKernels;
    return os::userCacheFolder() / ("peaks-" + os::sha256(identity).substr(0, 16) + ".json");
}

} // namespace

Result<Peaks> measurePeaksIn(DeviceSession& session, const Task& task)
{
    const runtime::DeviceInfo& device = session.device();
    const std::uint64_t items = device.computeUnits * (device.type == runtime::DeviceType::Cpu ? 2048 : 8192);
    Peaks peaks;
    for (const std::uint64_t width : {1, 2, 4, 8, 16}) {
        KS_TRY(seconds,
            bestSeconds(session, "compute" + std::to_string(width), items, 1, items * width * sizeof(float), task));
        peaks.operations = std::max(peaks.operations, static_cast<double>(items * operationsOfItem) / seconds);
    }
    KS_SET(peaks.memoryBytes, streamRate(session, device.bytesPastCache() / 2, task));
    peaks.cachedBytes = peaks.memoryBytes;
    for (const std::uint64_t bytes : {os::mebibyte / 4, os::mebibyte, 4 * os::mebibyte}) {
        KS_TRY(rate, streamRate(session, bytes, task));
        peaks.cachedBytes = std::max(peaks.cachedBytes, rate);
    }
    KS_CHECK(session.forgetMemory());
    if (session.cautions().drifted) {
        return peaks;
    }
    // Without a cache folder they are only measured again.
    std::ignore = os::makeFolder(os::userCacheFolder()).and_then([&] {
        return os::saveFile(peaksFile(device), text::indented(toJson(peaks)));
    });
    return peaks;
}

std::optional<Peaks> rememberedPeaks(const runtime::DeviceInfo& device)
{
    const auto peaks = text::readJsonFile(peaksFile(device)).and_then([](const text::Json& json) {
        return readPeaks(text::JsonField(json));
    });
    return peaks ? std::optional(*peaks) : std::nullopt;
}

text::JsonOut toJson(const Peaks& peaks)
{
    return {{"operations_per_s", peaks.operations}, {"memory_bytes_per_s", peaks.memoryBytes},
        {"cached_bytes_per_s", peaks.cachedBytes}};
}

Result<Peaks> readPeaks(const text::JsonField& field)
{
    Peaks peaks;
    KS_SET(peaks.operations, field["operations_per_s"].number());
    KS_SET(peaks.memoryBytes, field["memory_bytes_per_s"].number());
    KS_SET(peaks.cachedBytes, field["cached_bytes_per_s"].number());
    const auto [least, most] = std::minmax({peaks.operations, peaks.memoryBytes, peaks.cachedBytes});
    if (least >= 1 && most < 1e30) {
        return peaks;
    }
    return field.expected(Text::tr("rates from 1 to 1e30"));
}

Result<PeaksResult> measurePeaks(const PeaksRequest& request, const Task& task)
{
    KS_TRY(session, DeviceSession::open(request.device, task));
    KS_TRY(peaks, measurePeaksIn(session, task));
    return PeaksResult{peaks, session.device().name, session.cautions()};
}

present::Report report(const PeaksResult& result)
{
    const std::string compute = present::rateText(result.peaks.operations, "FLOP/s");
    const std::string memory = present::rateText(result.peaks.memoryBytes, "B/s");
    present::Report shown{
        .headline = Text::tr("%1 and %2 at best", compute, memory),
        .facts = {{Text::tr("Device"), result.device},
            {Text::tr("Compute"), Text::tr("%1 of single-precision multiply-adds", compute)},
            {Text::tr("Memory"), memory}, {Text::tr("Cache"), present::rateText(result.peaks.cachedBytes, "B/s")}},
    };
    addCautions(shown.facts, result.cautions);
    return shown;
}

text::JsonOut toJson(const PeaksResult& result)
{
    text::JsonOut json = toJson(result.peaks);
    json["device"] = result.device;
    json.update(toJson(result.cautions));
    return json;
}

present::CommandLine commandLine(const PeaksRequest& request)
{
    present::CommandLine command("peaks");
    addDeviceOptions(command, request.device);
    return command;
}

} // namespace ks::kernels
