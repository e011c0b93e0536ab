#pragma once

#include "core/caches/explain/explain_options.h"
#include "core/caches/replay/capacity_curve.h"

namespace ks::caches {

/// How a capacity is known.
enum class CapacityBasis : std::uint8_t { Default, Given, Recorded, Inferred };

/// The caches that one setting sizes, one in each process: oneDNN's partition caches, or all the others.
struct CacheGroup {
    Source source = Source::Descriptors;
    std::vector<CacheId> caches;
    /// None if it is unlimited.
    std::optional<std::uint64_t> capacity;
    CapacityBasis basis = CapacityBasis::Default;
    /// With an inferred capacity: all those that fit the log.
    CapacityRange fitting;
    /// The environment variable that sets the capacity, if one does.
    std::string variable;
    RequestCounts counts;
    CapacityCurve curve;

    bool isOfPartitions() const { return source == Source::OneDnnPartitions; }
    /// The library was built without a cache, so no setting helps.
    bool isAbsent() const { return source == Source::OneDnnPrimitives && variable.empty(); }
};

/// Those that have requests, with the partitions last; at least one. Counts and curves are left empty.
std::vector<CacheGroup> cacheGroupsOf(const Trace& trace, const ExplainOptions& options);

/// The capacity of each of the trace's caches. Processes whose logs state theirs each keep their own.
std::vector<std::optional<std::uint64_t>> capacitiesOf(const Trace& trace, const std::vector<CacheGroup>& groups);

std::vector<EventId> requestsOf(const Trace& trace, const CacheGroup& group);

} // namespace ks::caches
