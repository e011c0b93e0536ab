#pragma once

#include "core/caches/match/rules.h"
#include "core/present/evidence.h"

namespace ks::caches {

/// One kind of cache, as the importer of its recordings describes it. The replay and the wording of an answer go by
/// these fields, and know no framework by name. Each is a static object, so its address is its identity.
struct CacheType {
    /// What a recording's requests are, which decides what may be said of them.
    enum class Requests : std::uint8_t {
        /// What a program asked of the cache, in order.
        Lookups,
        /// A profile's launches. They show neither a compile nor a cache.
        Launches,
        /// Files of which each was compiled, in no known order.
        CompiledFiles,
        /// The operators of a model, whose kernels are in it.
        OwnKernels,
    };

    /// The key `cache` of an answer. Only those of Ascend have one.
    std::string_view name;
    Requests requests = Requests::Lookups;
    /// How its hits and misses are known. If they are simulated, no event's `recorded` counts.
    present::Evidence evidence = present::Evidence::Simulated;
    RuleSet rules = RuleSet::Ge;
    /// What it holds unless a setting says otherwise. None if it is unlimited.
    std::optional<std::uint64_t> defaultCapacity;
    /// The setting that the capacity fix names, unless the recording names one in `Cache::variable`.
    std::string capacitySetting;
    /// Of a cache of graph partitions: the cache in which its misses make their own requests.
    const CacheType* inner = nullptr;

    /// Only a build of the library that has no cache leaves `Cache::variable` empty.
    bool needsVariable = false;
    /// A miss may be served by another level of the library's caches, and the JSON answer counts each level.
    bool hasLevels = false;
    /// A hit's time is the cost of loading, so it is kept and not replaced by an estimate of a miss's.
    bool timesHits = false;
    /// Its program loads only those suggested entries that `atc --singleop` can compile.
    bool loadsThroughAtc = false;

    /// What to record, for a recording that was made at too low a level to hold any request.
    Text howToRecord;
    /// What the recording cannot tell, and what to look at instead. The second is for when entries are given.
    Text limit;
    Text limitWithEntries;
    /// Why a request misses that the replay finds cached. If empty, the rules' usual reasons are listed.
    Text whyRepeatMisses;
    /// What must hold for the fix with ranges to apply, if that is in doubt.
    Text rangesCondition;

    /// Whether the requests come in the order in which a program made them.
    bool isOrdered() const { return requests != Requests::CompiledFiles; }
    bool isOfPartitions() const { return inner != nullptr; }
};

/// For requests that name no framework and no outcome: a program's own list, or a singleop file.
inline const CacheType& plainCache()
{
    static const CacheType type;
    return type;
}

} // namespace ks::caches
