#pragma once

#include "core/base/task.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/device/timing_cautions.h"
#include "core/present/report.h"
#include "core/runtime/protocol/messages.h"
#include "core/text/json_field.h"

namespace ks::kernels {

class DeviceSession;

/// The best that small kernels of our own reach on a device, each second.
struct Peaks {
    /// Single precision; a multiply-add counts as two.
    double operations = 0;
    double memoryBytes = 0;
    /// With buffers that the caches hold.
    double cachedBytes = 0;

    bool operator==(const Peaks&) const = default;
};

/// It takes a few seconds. The result is remembered for this model of device, unless times have drifted.
Result<Peaks> measurePeaksIn(DeviceSession& session, const Task& task);
std::optional<Peaks> rememberedPeaks(const runtime::DeviceInfo& device);

text::JsonOut toJson(const Peaks& peaks);
Result<Peaks> readPeaks(const text::JsonField& field);

/// Measure a device's peaks anew.
struct PeaksRequest {
    DeviceOptions device;
};

struct PeaksResult {
    Peaks peaks;
    std::string device;
    TimingCautions cautions;
};

Result<PeaksResult> measurePeaks(const PeaksRequest& request, const Task& task);
present::Report report(const PeaksResult& result);
text::JsonOut toJson(const PeaksResult& result);
present::CommandLine commandLine(const PeaksRequest& request);

} // namespace ks::kernels
