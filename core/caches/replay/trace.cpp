#include "core/caches/replay/trace.h"

namespace ks::caches {

std::vector<EventId> Trace::described() const
{
    std::vector<EventId> ids;
    for (EventId id = 0; id < events.size(); ++id) {
        if (events[id].kind == Event::Kind::Request || events[id].kind == Event::Kind::Entry) {
            ids.push_back(id);
        }
    }
    return ids;
}

descriptor::Entry Trace::entryAt(EventId event) const
{
    return {pool.descriptor(events[event].descriptor), names[events[event].name], locationOf(event)};
}

EventId Trace::parentOf(EventId event) const
{
    const std::int32_t distance = events[event].parent;
    return distance != 0 ? static_cast<EventId>(std::int64_t{event} + distance) : none;
}

bool Trace::hasPartitions() const
{
    return std::ranges::any_of(caches, [](const Cache& cache) { return cache.type->isOfPartitions(); });
}

std::vector<CacheEvents> eventsByCache(const Trace& trace)
{
    std::vector<EventId> given;
    std::vector<CacheEvents> caches(trace.caches.size());
    for (EventId id = 0; id < trace.events.size(); ++id) {
        const CacheId cache = trace.events[id].cache;
        if (cache == everyCache) {
            given.push_back(id);
            continue;
        }
        if (caches[cache].events.empty()) {
            caches[cache] = {cache, given};
        }
        caches[cache].events.push_back(id);
    }
    std::erase_if(caches, [](const CacheEvents& each) { return each.events.empty(); });
    if (caches.empty()) {
        caches.push_back({0, given});
    }
    std::ranges::stable_partition(
        caches, [&](const CacheEvents& each) { return trace.caches[each.cache].type->isOfPartitions(); });
    return caches;
}

std::vector<Event> internEntries(Trace& trace, const std::vector<descriptor::Entry>& entries)
{
    std::vector<Event> added;
    std::map<Path, std::uint32_t> files;
    for (const descriptor::Entry& entry : entries) {
        const auto [file, isNew] = files.try_emplace(entry.source.path, trace.files.size());
        if (isNew) {
            trace.files.push_back(entry.source.path);
        }
        added.push_back({.descriptor = trace.pool.intern(entry.descriptor),
            .file = file->second,
            .line = static_cast<std::uint32_t>(entry.source.line),
            .name = static_cast<std::uint32_t>(trace.names.size()),
            .cache = everyCache,
            .kind = Event::Kind::Entry});
        trace.names.push_back(entry.name);
    }
    return added;
}

Trace withEntries(const Trace& plain, const std::vector<descriptor::Entry>& entries)
{
    Trace trace{static_cast<const TraceOrigin&>(plain), plain.pool};
    trace.executionMs = plain.executionMs;
    const std::vector<Event> added = internEntries(trace, entries);
    // Copying first and inserting then would hold the events a third time.
    const auto firstOwn =
        std::ranges::find_if(plain.events, [](const Event& each) { return each.cache != everyCache; });
    trace.events.reserve(plain.events.size() + added.size());
    trace.events.insert(trace.events.end(), plain.events.begin(), firstOwn);
    trace.events.insert(trace.events.end(), added.begin(), added.end());
    trace.events.insert(trace.events.end(), firstOwn, plain.events.end());
    return trace;
}

} // namespace ks::caches
