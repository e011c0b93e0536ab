#pragma once

#include "core/kernels/measure/profiler.h"
#include "core/present/plot.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Whether this machine can count a launch's work.
Result<> checkCanCountWork(const Task& task);
/// By a brief simulation. `device` makes the inputs of a sequence's later kernels.
Result<CountedWork> countWork(const PlannedLaunch& launch, const DeviceOptions& device, const Task& task);

/// A profile's place under the peaks of its device.
struct Roofline {
    enum class Roof : std::uint8_t { Compute, Memory, Cache };

    double operations = 0;
    /// What has to come from memory, and what the work-items ask for. A launch's own count is both.
    double memoryBytes = 0;
    double askedBytes = 0;
    double seconds = 0;
    /// The one that would be met first.
    Roof roof = Roof::Compute;
    /// How much of it is reached.
    double share = 0;
};

/// None without counts or peaks. The launch's own counts win.
std::optional<Roofline> rooflineOf(const Profile& profile);
/// What bounds the kernel, and how far from that roof it is.
Text boundText(const Profile& profile, const Roofline& roofline);
text::JsonOut toJson(const Roofline& roofline);
present::Plot rooflinePlot(const Profile& profile);

} // namespace ks::kernels
