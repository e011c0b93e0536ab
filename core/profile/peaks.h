#pragma once

#include "core/platform/json_field.h"
#include "core/profile/device_session.h"

namespace ks {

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
std::optional<Peaks> rememberedPeaks(const DeviceInfo& device);

JsonOut toJson(const Peaks& peaks);
Result<Peaks> readPeaks(const JsonField& field);

} // namespace ks
