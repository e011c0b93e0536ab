#pragma once

#include "core/cache/capacity_curve.h"
#include "core/cache/range_cure.h"

namespace ks {

/// What the user asks for. Where a field is empty, the source's own applies.
struct ExplainOptions {
    std::optional<RuleSet> rules;
    std::optional<std::uint64_t> capacity;
    std::optional<Aging> aging;
    bool frozen = false;
    bool simulate = false;
    /// What if the suggested ranges were compiled beforehand?
    bool withRanges = false;
    /// What if the varying sizes were rounded up to buckets of this size?
    std::optional<std::uint64_t> padding;

    bool operator==(const ExplainOptions&) const = default;
};

/// A change, and what a replay says that it gains. Both sides are simulated, so that they differ by the cure alone.
struct Cure {
    enum class Kind : std::uint8_t { Ranges, Capacity, Padding };

    Kind kind = Kind::Ranges;
    /// The options that try it.
    ExplainOptions options;
    std::uint64_t missesBefore = 0;
    std::uint64_t missesAfter = 0;
    double lostMsBefore = 0;
    double lostMsAfter = 0;
    /// Ranges: how many entries are compiled beforehand.
    std::uint64_t entries = 0;
    /// Padding: the share of elements that it adds.
    double extraWork = 0;
};

struct Explanation {
    /// With any what-if applied.
    std::shared_ptr<const Trace> trace;
    ExplainOptions options;
    CacheModel model;
    Replay replay;
    std::vector<EventId> requests;
    CapacityCurve curve;
    RangeCure ranges;
    /// For each cause, how many of the suggested entries cover its misses.
    std::vector<std::size_t> coveringEntries;
    /// The best first.
    std::vector<Cure> cures;
};

Result<Explanation> explain(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task);

/// How the misses of one cause compare with those of an earlier run.
struct CauseChange {
    std::uint32_t cause = 0;
    std::uint64_t before = 0;
    /// Misses of a request beyond the number of times that it missed in the earlier run.
    std::uint64_t fresh = 0;
    EventId example = none;
};

struct BaselineComparison {
    std::uint64_t missesBefore = 0;
    std::uint64_t freshMisses = 0;
    /// Only causes with new misses, most first.
    std::vector<CauseChange> changes;
};

BaselineComparison compareWithBaseline(const Explanation& now, const Explanation& baseline);

} // namespace ks
