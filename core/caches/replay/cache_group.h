#pragma once

#include "core/caches/explain/explain_options.h"
#include "core/caches/replay/capacity_curve.h"

namespace ks::caches {

/// The caches that one setting sizes, one in each process: oneDNN's partition caches, or all the others.
struct CacheGroup {
    const CacheType* type = &plainCache();
    std::vector<CacheId> caches;
    /// None if it is unlimited. It is recorded if the log states it, and simulated if the user gave it. Otherwise it is
    /// inferred: from the outcomes if `fitting` is set, else from the library's documented default.
    present::Evidenced<std::optional<std::uint64_t>> capacity{std::nullopt, present::Evidence::Inferred};
    /// All the capacities that fit the log's outcomes.
    std::optional<CapacityRange> fitting;
    /// The environment variable that sets the capacity, if one does.
    std::string variable;
    RequestCounts counts;
    /// Of an LRU, whatever the policy.
    CapacityCurve curve;
    /// The capacity at which the policy loses no hit.
    std::uint64_t needed = 0;

    bool isOfPartitions() const { return type->isOfPartitions(); }
    /// The library was built without a cache, so no setting helps.
    bool isAbsent() const { return type->needsVariable && variable.empty(); }
};

/// Those that have requests, with the partitions last; at least one. Counts and curves are left empty.
std::vector<CacheGroup> cacheGroupsOf(const Trace& trace, const ExplainOptions& options);

/// The capacity of each of the trace's caches. Processes whose logs state theirs each keep their own.
std::vector<std::optional<std::uint64_t>> capacitiesOf(const Trace& trace, const std::vector<CacheGroup>& groups);

std::vector<EventId> requestsOf(const Trace& trace, const CacheGroup& group);

} // namespace ks::caches
