#pragma once

#include "core/base/task.h"
#include "core/caches/replay/eviction_policy.h"
#include "core/caches/replay/trace.h"

namespace ks::caches {

/// The caches that a trace is replayed through.
struct CacheModel {
    RuleSet rules = RuleSet::Ge;
    /// For each of the trace's caches. One that has none, or lies past the end, is unlimited.
    std::vector<std::optional<std::uint64_t>> capacities;
    std::optional<Aging> aging;
    WhenFull whenFull = WhenFull::Lru;
    /// A miss adds nothing.
    bool frozen = false;
    /// Ignores the outcomes that the log has recorded.
    bool simulate = false;

    std::optional<std::uint64_t> capacityOf(CacheId cache) const
    {
        return cache < capacities.size() ? capacities[cache] : std::nullopt;
    }
};

/// The misses of one operator type that have one cause.
struct Cause {
    enum class Kind : std::uint8_t { FirstUse, Differs, Evicted, Full, Disabled, Unexplained };

    Kind kind = Kind::FirstUse;
    std::string opType;
    /// The first field in which the nearest entry differs.
    Slot slot;
    std::uint64_t count = 0;
    double lostMs = 0;
    EventId example = 0;
    /// The other fields that differ, and in how many of the misses.
    std::map<Slot, std::uint64_t> also;
    /// Where the slot holds a size: its least and greatest, in the misses and in the earlier ones nearest to them.
    std::optional<std::pair<std::int64_t, std::int64_t>> span;
    /// How many of the misses the source records as compiles.
    std::uint64_t compiles = 0;
    /// No recording states why a request missed, so a cause is inferred at best. It is simulated if any miss is.
    present::Evidence evidence = present::Evidence::Inferred;
};

/// "first_use", "evicted", or the name of the field.
std::string_view nameOf(const Cause& cause);

struct Outcome {
    /// Index into Replay::causes; `none` for a hit.
    std::uint32_t cause = none;
    /// The event that made the entry which serves the request, or which is nearest to it; or `none`.
    EventId entry = none;
};

struct RequestCounts {
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;

    std::uint64_t requests() const { return hits + misses; }
};

/// Recorded misses that another cache served, so that they are no compiles.
struct Reuses {
    std::uint64_t kernel = 0;
    std::uint64_t nested = 0;
    std::uint64_t persistent = 0;

    std::uint64_t total() const { return kernel + nested + persistent; }
};

/// Its counts are sums over the caches.
struct Replay : RequestCounts {
    /// Of the hits and misses: the cache type's if the outcomes were taken from the recording, else simulated.
    present::Evidence evidence = present::Evidence::Simulated;
    std::uint64_t distinct = 0;
    std::uint64_t compiles = 0;
    Reuses reused;
    /// Misses whose nearest entry is only the nearest of those that the search had time for.
    std::uint64_t approximate = 0;
    double lostMs = 0;
    std::vector<RequestCounts> byCache;
    /// One for each event; only those of requests mean anything.
    std::vector<Outcome> outcomes;
    /// By time lost, else by count.
    std::vector<Cause> causes;
    /// The events that made the entries.
    std::vector<EventId> entries;
    /// For each event, the entry that it used or added in the simulated cache, or `none`.
    std::vector<DescriptorId> touched;
    /// For each event: whether it took place, whether the simulated cache served it, and whether it counts as a miss.
    std::vector<bool> played;
    std::vector<bool> served;
    std::vector<bool> missed;
};

enum class Detail : std::uint8_t { CountsOnly, Causes };

Result<Replay> replay(const Trace& trace, const CacheModel& model, Detail detail, const Task& task);

/// An entry that was loaded from a file counts against AscendCL's capacity, but never leaves.
bool isPinned(const Event& entry, RuleSet rules);

} // namespace ks::caches
