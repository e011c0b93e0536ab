#include "core/caches/replay/cache_group.h"

namespace ks::caches {
namespace {

void chooseCapacity(CacheGroup& group, const Trace& trace, const ExplainOptions& options)
{
    if (!isOrdered(group.source)) {
        return;
    }
    const auto given = group.isOfPartitions() ? options.partitionCapacity : options.capacity;
    if (given || options.aging) {
        group.capacity = given;
        group.basis = CapacityBasis::Given;
        return;
    }
    for (const CacheId id : group.caches) {
        if (const auto stated = trace.caches[id].capacity) {
            group.capacity = std::min(*stated, group.capacity.value_or(*stated));
            group.basis = CapacityBasis::Recorded;
        }
    }
    if (!group.capacity) {
        group.capacity = defaultCapacityOf(group.source);
    }
}

} // namespace

std::vector<CacheGroup> cacheGroupsOf(const Trace& trace, const ExplainOptions& options)
{
    CacheGroup others{trace.source() == Source::OneDnnPartitions ? Source::OneDnnPrimitives : trace.source(), {0}};
    CacheGroup partitions{Source::OneDnnPartitions};
    for (CacheId id = 1; id < trace.caches.size(); ++id) {
        const Cache& cache = trace.caches[id];
        CacheGroup& group = cache.source == Source::OneDnnPartitions ? partitions : others;
        group.caches.push_back(id);
        if (group.variable.empty()) {
            group.variable = cache.variable;
        }
    }
    std::vector<CacheGroup> groups;
    const bool usesFirstCache = std::ranges::any_of(trace.events, [](const Event& event) { return event.cache == 0; });
    if (partitions.caches.empty() || others.caches.size() > 1 || usesFirstCache) {
        groups.push_back(std::move(others));
    }
    if (!partitions.caches.empty()) {
        groups.push_back(std::move(partitions));
    }
    for (CacheGroup& group : groups) {
        chooseCapacity(group, trace, options);
    }
    return groups;
}

std::vector<std::optional<std::uint64_t>> capacitiesOf(const Trace& trace, const std::vector<CacheGroup>& groups)
{
    std::vector<std::optional<std::uint64_t>> capacities(trace.caches.size());
    for (const CacheGroup& group : groups) {
        for (const CacheId id : group.caches) {
            const Cache& cache = trace.caches[id];
            if (group.basis == CapacityBasis::Recorded) {
                capacities[id] = cache.capacity ? cache.capacity : defaultCapacityOf(cache.source);
            } else {
                capacities[id] = group.capacity;
            }
        }
    }
    return capacities;
}

std::vector<EventId> requestsOf(const Trace& trace, const CacheGroup& group)
{
    std::vector<EventId> requests;
    for (EventId id = 0; id < trace.events.size(); ++id) {
        if (trace.events[id].kind == Event::Kind::Request
            && (trace.sourceOf(id) == Source::OneDnnPartitions) == group.isOfPartitions()) {
            requests.push_back(id);
        }
    }
    return requests;
}

} // namespace ks::caches
