#pragma once

#include "core/caches/explain/explanation.h"

namespace ks::caches {

/// How the misses of one cause compare with those of an earlier run.
struct CauseChange {
    std::uint32_t cause = 0;
    std::uint64_t before = 0;
    /// Misses of a request beyond the number of times that it missed in the earlier run.
    std::uint64_t newMisses = 0;
    EventId example = none;
};

struct BaselineComparison {
    std::uint64_t missesBefore = 0;
    std::uint64_t newMisses = 0;
    /// Only causes with new misses, most first.
    std::vector<CauseChange> changes;
};

BaselineComparison compareWithBaseline(const Explanation& now, const Explanation& baseline);

} // namespace ks::caches
