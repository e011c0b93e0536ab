#pragma once

#include "core/cache/replay.h"

namespace ks {

/// What an LRU of every capacity would do. A request hits when fewer than `capacity` other entries were used since its
/// own was.
struct CapacityCurve {
    struct Step {
        std::uint64_t capacity = 0;
        std::uint64_t hits = 0;
        double lostMs = 0;
    };

    /// From capacity 0, one for each capacity that gains hits.
    std::vector<Step> steps;

    /// The smallest at which no request misses by eviction.
    std::uint64_t needed() const { return steps.back().capacity; }
    const Step& at(std::uint64_t capacity) const;
};

/// `unlimited` is a replay in which nothing was ever dropped.
CapacityCurve capacityCurve(const Trace& trace, const Replay& unlimited, RuleSet rules);

} // namespace ks
