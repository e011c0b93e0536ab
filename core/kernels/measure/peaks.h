#pragma once

#include "core/kernels/device/device_session.h"
#include "core/text/json_field.h"

namespace ks::kernels {

/// The best that small kernels of our own reach on a device, each second.
struct Peaks {
    /// Single precision; a multiply-add counts as two.
    double operations = 0;
    double memoryBytes = 0;
    /// With buffers that the caches hold.
    double cachedBytes = 0;

    bool operator==(const Peaks&) const = default;
};

/// It takes a few seconds. The result is remembered for this device and driver.
Result<Peaks> measurePeaks(DeviceSession& session, const Task& task);
std::optional<Peaks> rememberedPeaks(const runtime::DeviceInfo& device);

text::JsonOut toJson(const Peaks& peaks);
Result<Peaks> readPeaks(const text::JsonField& field);

} // namespace ks::kernels
