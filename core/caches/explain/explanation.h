#pragma once

#include "core/caches/fixes/fixes.h"
#include "core/caches/fixes/range_fix.h"

namespace ks::caches {

/// Why a scenario misses, and what would help.
struct Explanation : Scenario {
    Replay replay;
    /// Those that took place. A partition that hits creates none of its primitives.
    std::vector<EventId> requests;
    SuggestedRanges ranges;
    /// Whether the answer speaks of ranges at all.
    bool offersRanges = false;
    /// For each cause, how many of the suggested entries cover its misses; 0 if they do not.
    std::vector<std::size_t> coveringEntries;
    /// The best first.
    std::vector<Fix> fixes;

    const CacheType& cacheType() const { return *groups.front().type; }
};

Result<Explanation> explainTrace(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task);

} // namespace ks::caches
