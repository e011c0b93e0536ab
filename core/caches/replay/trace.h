#pragma once

#include "core/caches/recorded/records.h"
#include "core/caches/replay/cache_type.h"
#include <memory>

namespace ks::caches {

using EventId = std::uint32_t;
using CacheId = std::uint32_t;

constexpr std::uint32_t none = UINT32_MAX;
constexpr std::size_t maxTraceEvents = 100'000'000;
/// Of an entry that the user gives: every cache starts with it.
constexpr CacheId everyCache = none;

struct Process {
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> pid;
    /// Where it first shows.
    SourceLocation location;
    ProcessCounts counts;
};

/// One cache of one process.
struct Cache {
    const CacheType* type = &plainCache();
    /// Index into Trace::processes, or `none`.
    std::uint32_t process = none;
    /// Where the source states it. A library without a cache has 0.
    std::optional<std::uint64_t> capacity;
    /// The environment variable that sets the capacity, if one does.
    std::string variable;
};

/// One line of a log, or one row of a profile.
struct Event {
    enum class Kind : std::uint8_t {
        Request,
        /// Takes a slot like a request, but is none: a primitive made inside another.
        Nested,
        /// An entry that the cache is given, or that its parent compiles.
        Entry,
        /// The log says that some entry of this operator type was dropped.
        Eviction,
    };
    /// All that follow Hit are misses.
    enum class Recorded : std::uint8_t {
        Nothing,
        Hit,
        Compiled,
        NotFound,
        /// oneDNN made a new primitive, but from a cached kernel, a cached primitive inside it, or a stored blob.
        ReusedKernel,
        ReusedNested,
        ReusedPersistent,
    };

    DescriptorId descriptor = 0;
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    std::uint32_t name = 0;
    CacheId cache = 0;
    /// The distance to the request whose miss brought this event about, or 0. If that one hits, this does not happen.
    std::int32_t parent = 0;
    /// What a miss costs, where the log has times. For a hit it is an estimate.
    float missMs = 0;
    Kind kind = Kind::Request;
    Recorded recorded = Recorded::Nothing;
    /// Whether a miss makes the request an entry. Not so for a call that only looks for a model, or whose model is an
    /// event of its own.
    bool becomesEntry = true;

    bool isRecordedMiss() const { return recorded > Recorded::Hit; }
};

/// Where a trace's events come from.
struct TraceOrigin {
    /// The first is for requests of no known process.
    std::vector<Cache> caches{Cache()};
    std::vector<Process> processes;
    std::vector<Path> files;
    std::vector<std::string> names{""};
    bool hasTimes = false;
    /// Processes wrote to one log at the same time, and nothing tells their lines apart.
    bool mixesProcesses = false;
    /// Rows that describe no operator call, and lines that cannot be read.
    std::uint64_t skippedRows = 0;
    std::uint64_t brokenLines = 0;
    Problems problems;
    /// Never null.
    std::shared_ptr<const Records> records = std::make_shared<const Records>();
};

/// Requests and entries in order, from any source.
struct Trace : TraceOrigin {
    DescriptorPool pool;
    std::vector<Event> events;
    /// How long the first descriptors ran in all, where a log has the times of executions.
    std::vector<double> executionMs;

    /// The requests and the entries.
    std::vector<EventId> described() const;
    SourceLocation locationOf(EventId event) const
    {
        return {.path = files[events[event].file], .line = events[event].line};
    }
    descriptor::Entry entryAt(EventId event) const;

    EventId parentOf(EventId event) const;
    const CacheType& cacheTypeOf(EventId request) const { return *caches[events[request].cache].type; }
    /// That of the first cache which an importer has added.
    const CacheType& cacheType() const { return *caches[caches.size() > 1 ? 1 : 0].type; }
    bool hasPartitions() const;
    bool hasGivenEntries() const { return !events.empty() && events.front().cache == everyCache; }
};

/// The events of one cache in order, with the given entries first.
struct CacheEvents {
    CacheId cache = 0;
    std::vector<EventId> events;
};

/// The caches that have events. Those of partitions come first, since their misses make primitives.
std::vector<CacheEvents> eventsByCache(const Trace& trace);

/// The events that would give these entries to every cache. They are not added.
std::vector<Event> internEntries(Trace& trace, const std::vector<descriptor::Entry>& entries);
/// The trace with these entries given to every cache, after those that it is given already.
Trace withEntries(const Trace& plain, const std::vector<descriptor::Entry>& entries);

} // namespace ks::caches
