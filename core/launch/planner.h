#pragma once

#include "core/launch/launch_file.h"
#include "core/library/source_map.h"

namespace ks {

constexpr std::uint64_t maxBufferBytes = std::uint64_t{1} << 40U;

struct PlannedLaunch {
    Path path;
    Plan plan;
    SourceMap map;
    /// The .npy files that it reads.
    std::vector<Path> dataFiles;
};

/// Reads the sources and .npy files and resolves every size. It needs no device.
Result<PlannedLaunch> planLaunch(const LaunchFile& launch, const Overrides& overrides);
Result<PlannedLaunch> planLaunch(const Path& path, const Overrides& overrides);

} // namespace ks
