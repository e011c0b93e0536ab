#pragma once

#include "core/present/report.h"
#include "core/profiles/hotspots/hotspot_rows.h"
#include "core/text/json.h"

namespace ks::profiles {

struct ProcessHotspots {
    ProcessPtr process;
    Text label;
    std::optional<DeviceTime> time;
    HotspotRows rows;
    /// Zero also where the cores are not recorded.
    double aiCpuNs = 0;
    double conversionNs = 0;
    /// Only if the baseline has a process to pair it with.
    std::optional<std::vector<HotspotChange>> changes;

    bool recordsCores() const;
    /// The mean for one step, or else the whole.
    TimeSplit typicalStep() const;
    /// The part of that step which is not spent waiting for communication.
    double ownNs() const;
};

/// What deserves a look.
struct Finding {
    enum class Kind : std::uint8_t {
        AiCpu,
        Conversions,
        Idle,
        Communication,
        SlowestRank,
        Counters,
        Reference,
        NoImplementation,
        Error
    };

    Kind kind = Kind::AiCpu;
    Text message;
    /// The operator or the primitive, if it is about one.
    std::string name;
    /// Of the device's time, where one applies.
    std::optional<double> share;
    /// Of oneDNN: the primitive's implementation and problem, and the log's reasons with their counts, most first.
    std::string implementation;
    std::string shape;
    std::vector<std::pair<std::string, std::uint64_t>> reasons;
    SourceLocation location;
};

struct HotspotComparison {
    std::vector<HotspotChange> changes;
    /// The figures are means for one step. Otherwise they are totals.
    bool isByStep = false;
    /// The mean of the paired processes, in the same measure. Only if both sides record times.
    std::optional<std::pair<TimeSplit, TimeSplit>> nowAndBaseline;
};

/// Where the device's time went.
struct Hotspots {
    enum class Source : std::uint8_t { Profile, Capture, OneDnn };

    Source source = Source::Profile;
    /// Empty for a source that has only rows, as a capture has.
    Profile profile;
    TimeFilter filter;
    std::vector<ProcessHotspots> processes;
    /// Summed over the processes.
    HotspotRows rows;
    /// The index of the process that the others wait for.
    std::optional<std::size_t> slowest;
    std::vector<Finding> findings;
    std::optional<HotspotComparison> comparison;
    Problems problems;

    /// Summed over the processes that record times.
    std::optional<TimeSplit> split() const;
};

Hotspots hotspotsOf(const Profile& profile, std::optional<present::TimeRange> range);
/// Processes pair by rank, and two single ones pair anyway. Fails if none pairs.
Result<> compareWithBaseline(Hotspots& now, const Hotspots& baseline);

constexpr auto operatorTableName = "operators";
constexpr auto shapeTableName = "shapes";
constexpr auto findingTableName = "findings";

/// "MatMulV2 takes 58% of the kernels' 9.5 ms."
Text leaderText(const Hotspots& all);
/// Without the timeline.
present::Report report(const std::shared_ptr<const Hotspots>& hotspots);
text::JsonOut toJson(const Hotspots& hotspots);

} // namespace ks::profiles
