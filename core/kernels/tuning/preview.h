#pragma once

#include "core/kernels/tuning/space.h"
#include "core/kernels/tuning/tune.h"
#include "core/present/report.h"

namespace ks::kernels {

/// What a tuning would search.
struct SpacePreview {
    std::string kernel;
    std::string device;
    /// Each with the values that the constraints and the device leave.
    std::vector<TuningAxis> axes;
    std::uint64_t size = 0;
    /// The distinct sets of defines, each of which is built once.
    std::uint64_t builds = 0;
};

/// A mode of local sizes goes by the device's limits.
bool spaceDependsOnDevice(const LaunchFile& launch);
/// It builds and runs nothing, and needs no source.
Result<SpacePreview> previewSpace(const TuneRequest& request, const Task& task);
Result<SpacePreview> previewSpaceOf(
    const LaunchFile& launch, const runtime::DeviceInfo& device, const Shard& shard, const Task& task);
present::Report report(const SpacePreview& preview);
text::JsonOut toJson(const SpacePreview& preview);

} // namespace ks::kernels
