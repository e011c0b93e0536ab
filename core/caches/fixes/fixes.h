#pragma once

#include "core/caches/replay/scenario.h"

namespace ks::caches {

struct Misses {
    std::uint64_t count = 0;
    double lostMs = 0;
    present::Evidence evidence = present::Evidence::Simulated;
};

/// A change, and what a replay says that it gains. It starts from the answer's own misses, recorded or simulated.
struct Fix {
    enum class Kind : std::uint8_t { Ranges, Capacity, Padding };

    Kind kind = Kind::Ranges;
    /// The options that try it.
    ExplainOptions options;
    Misses before;
    Misses after;
    /// Those of `after` that the replay cannot explain, and so cannot promise to end.
    std::uint64_t unexplained = 0;

    /// Ranges: how many entries are compiled beforehand.
    std::uint64_t entries = 0;
    /// Capacity: which of the scenario's groups, and to what.
    std::size_t group = 0;
    std::uint64_t capacity = 0;
    /// Padding: the names of the sizes; none if it is rough.
    std::vector<std::string> sizes;
    ExtraWork extraWork;

    /// The creation that it saves, less the time of the extra work where that is known.
    double netGainMs() const { return before.lostMs - after.lostMs - extraWork.timeMs.value_or(0); }
};

/// A simulation of the scenario with the suggested ranges given to every cache.
struct RangeTrial {
    std::uint64_t entries = 0;
    /// Its events are the scenario's, with the entries put in among the given ones.
    Replay replay;
};

Result<RangeTrial> tryRanges(
    const Scenario& scenario, const std::vector<descriptor::Descriptor>& suggested, const Task& task);

/// What there is to try besides capacity.
struct FixCandidates {
    const RangeTrial* ranges = nullptr;
    const PaddingModel* padding = nullptr;
};

/// Those that gain something: most time saved first, or without times, most misses. `before` has its causes.
Result<std::vector<Fix>> findFixes(
    const Scenario& scenario, const Replay& before, const FixCandidates& candidates, const Task& task);

} // namespace ks::caches
