#pragma once

#include "core/cache/replay.h"

namespace ks {

/// Stands for "the next power of two" where a bucket's size is asked for.
constexpr std::uint64_t powersOfTwo = 0;

struct PaddedTrace {
    std::shared_ptr<const Trace> trace;
    /// How many more elements the requests have, as a share of those that they had.
    double extraWork = 0;
};

/// For each operator type, the size that causes its worst misses, if one does. Ranked like the causes.
std::vector<const Cause*> paddableCauses(const Replay& replay);

/// The trace with each such size, and those that go with it, rounded up to a multiple of `bucket`.
PaddedTrace padTrace(const Trace& trace, const std::vector<const Cause*>& causes, std::uint64_t bucket, RuleSet rules);

} // namespace ks
