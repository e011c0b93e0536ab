#pragma once

#include "core/caches/replay/replay.h"

namespace ks::caches {

/// What an LRU of every capacity would do. A request hits when fewer than `capacity` other entries were used since its
/// own was.
struct CapacityCurve {
    struct Step {
        std::uint64_t capacity = 0;
        std::uint64_t hits = 0;
        double lostMs = 0;
    };

    /// From capacity 0, one for each capacity that gains hits.
    std::vector<Step> steps{Step()};

    /// The smallest at which no request misses by eviction.
    std::uint64_t needed() const { return steps.back().capacity; }
    const Step& at(std::uint64_t capacity) const;
};

/// For each event that `unlimited` served, the smallest LRU capacity at which it hits; for any other, `none`.
/// `unlimited` is a replay in which those caches never dropped anything.
std::vector<std::uint32_t> reuseDistances(const Trace& trace, const Replay& unlimited, RuleSet rules);

/// Of the given requests, summed over their caches.
CapacityCurve capacityCurve(
    const Trace& trace, std::span<const EventId> requests, const std::vector<std::uint32_t>& distances);

/// The capacities at which an LRU gives a log's recorded outcomes.
struct CapacityRange {
    std::uint64_t least = 0;
    /// None if nothing was evicted.
    std::optional<std::uint64_t> greatest;

    /// One to simulate with: a power of two if there is one, as people choose those.
    std::uint64_t likeliest() const;
};

/// Nothing if `assumed` fits the outcomes, or if no other capacity clearly does.
std::optional<CapacityRange> inferCapacity(const Trace& trace, std::span<const EventId> requests,
    const std::vector<std::uint32_t>& distances, std::uint64_t assumed);

} // namespace ks::caches
