#pragma once

#include "core/caches/match/rules.h"
#include "core/caches/replay/eviction_policy.h"

namespace ks::caches {

/// What the user asks for. Where a field is empty, the source's own applies.
struct ExplainOptions {
    std::optional<RuleSet> rules;
    std::optional<std::uint64_t> capacity;
    std::optional<Aging> aging;
    WhenFull whenFull = WhenFull::Lru;
    bool frozen = false;
    bool simulate = false;
    /// What if the suggested ranges were compiled beforehand?
    bool withRanges = false;
    /// What if the program's inputs were rounded up to buckets of this size?
    std::optional<std::uint64_t> padding;
    /// The independent sizes to pad. None stands for all.
    std::vector<std::string> padSizes;
    /// Of oneDNN's cache of compiled partitions.
    std::optional<std::uint64_t> partitionCapacity;
    /// Offers ranges also where the source gives no sign that its program could load them.
    bool offerRanges = false;

    bool operator==(const ExplainOptions&) const = default;
};

} // namespace ks::caches
