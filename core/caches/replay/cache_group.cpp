#include "core/caches/replay/cache_group.h"

namespace ks::caches {
namespace {

void chooseCapacity(CacheGroup& group, const Trace& trace, const ExplainOptions& options)
{
    if (!group.type->isOrdered()) {
        return;
    }
    const auto given = group.isOfPartitions() ? options.partitionCapacity : options.capacity;
    if (given || options.aging) {
        group.capacity = {given, present::Evidence::Simulated};
        return;
    }
    for (const CacheId id : group.caches) {
        if (const auto stated = trace.caches[id].capacity) {
            group.capacity = {std::min(*stated, group.capacity.value.value_or(*stated)), present::Evidence::Recorded};
        }
    }
    if (!group.capacity.value) {
        group.capacity.value = group.type->defaultCapacity;
    }
}

} // namespace

std::vector<CacheGroup> cacheGroupsOf(const Trace& trace, const ExplainOptions& options)
{
    const CacheType& first = trace.cacheType();
    CacheGroup others{.type = first.isOfPartitions() ? first.inner : &first, .caches = {0}};
    CacheGroup partitions;
    for (CacheId id = 1; id < trace.caches.size(); ++id) {
        const Cache& cache = trace.caches[id];
        if (cache.type->isOfPartitions()) {
            partitions.type = cache.type;
        }
        CacheGroup& group = cache.type->isOfPartitions() ? partitions : others;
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
            if (group.capacity.evidence == present::Evidence::Recorded) {
                capacities[id] = cache.capacity ? cache.capacity : cache.type->defaultCapacity;
            } else {
                capacities[id] = group.capacity.value;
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
            && trace.cacheTypeOf(id).isOfPartitions() == group.isOfPartitions()) {
            requests.push_back(id);
        }
    }
    return requests;
}

} // namespace ks::caches
