#pragma once

#include "core/kernels/capture/capture.h"
#include "core/present/command_line.h"
#include "core/profiles/hotspots/hotspots.h"
#include "core/profiles/onednn/onednn_times.h"
#include <variant>

namespace ks::documents {

struct HotspotsRequest {
    /// Profiles, oneDNN logs, or one capture.
    std::vector<Path> paths;
    /// An earlier one of the same kind.
    Path baseline;
    std::optional<std::int64_t> rank;
    /// Only what touches it counts, and the baseline is set aside.
    std::optional<present::TimeRange> range;

    bool operator==(const HotspotsRequest&) const = default;
};

/// A profile, a capture or oneDNN's logs as they were read.
using TimedRun = std::variant<profiles::Profile, std::shared_ptr<const kernels::Capture>,
    std::shared_ptr<const profiles::OneDnnTimes>>;

struct LoadedRuns {
    std::optional<TimedRun> now;
    std::optional<TimedRun> baseline;
};

struct HotspotsResult {
    LoadedRuns loaded;
    std::shared_ptr<const profiles::Hotspots> hotspots;
    /// With the rank that was asked for.
    std::optional<profiles::Profile> baseline;
};

/// Says where the device's time went. To ask again with no second reading, pass what the earlier result has loaded.
Result<HotspotsResult> findHotspots(const HotspotsRequest& request, const Task& task, LoadedRuns loaded = {});
present::CommandLine commandLine(const HotspotsRequest& request);
/// Those of the run's processes that have one, each once.
std::vector<std::int64_t> ranksOf(const TimedRun& run);

} // namespace ks::documents
