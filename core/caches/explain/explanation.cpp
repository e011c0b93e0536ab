#include "core/caches/explain/explanation.h"

#include "core/caches/match/ascendcl_view.h"
#include "core/os/parallel.h"

#include <map>
#include <set>

namespace ks::caches {
namespace {

bool offersRanges(const Explanation& explanation)
{
    const ExplainOptions& options = explanation.options;
    // The programs behind profiles and pack folders load no ranged models, as far as those sources tell.
    const CacheType::Requests requests = explanation.cacheType().requests;
    const bool couldLoad = requests != CacheType::Requests::Launches && requests != CacheType::Requests::CompiledFiles;
    return explanation.model.rules != RuleSet::Exact && (couldLoad || options.offerRanges || options.withRanges);
}

std::vector<std::size_t> countCoveringEntries(const Explanation& explanation)
{
    std::set<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (const EventId request : explanation.requests) {
        if (const std::uint32_t cause = explanation.replay.outcomes[request].cause; cause != none) {
            pairs.emplace(cause, explanation.ranges.entryOf[explanation.trace->events[request].descriptor]);
        }
    }
    std::vector<std::size_t> counts(explanation.replay.causes.size());
    std::set<std::uint32_t> uncovered;
    for (const auto& [cause, entry] : pairs) {
        ++counts[cause];
        if (entry == none
            || (explanation.cacheType().loadsThroughAtc
                && whyAtcCannotServe(explanation.ranges.entries[entry], explanation.model.rules))) {
            uncovered.insert(cause);
        }
    }
    for (const std::uint32_t cause : uncovered) {
        counts[cause] = 0;
    }
    return counts;
}

Result<> measureGroup(CacheGroup& group, const Explanation& explanation, const Task& task)
{
    for (const CacheId cache : group.caches) {
        group.counts.hits += explanation.replay.byCache[cache].hits;
        group.counts.misses += explanation.replay.byCache[cache].misses;
    }
    const Trace& trace = *explanation.trace;
    const bool holdsOwnKernels = group.type->requests == CacheType::Requests::OwnKernels
        && explanation.replay.evidence == present::Evidence::Recorded;
    if (!group.type->isOrdered() || holdsOwnKernels) {
        return {};
    }
    std::vector<std::uint32_t> distances;
    if (explanation.model.aging || group.capacity.value.value_or(UINT64_MAX) < explanation.replay.entries.size()) {
        KS_SET(distances, reuseDistancesIn(explanation, group, task));
    } else {
        // Nothing was evicted, so the replay is already that of an unlimited cache.
        distances = reuseDistances(trace, explanation.replay, explanation.model.rules);
    }
    std::vector<EventId> requests = requestsOf(trace, group);
    std::erase_if(requests, [&](EventId id) { return !explanation.replay.played[id]; });
    group.curve = capacityCurve(trace, requests, distances);
    group.needed = group.curve.needed();
    if (explanation.model.whenFull != WhenFull::Lru && group.needed > 0) {
        // The other policies lose entries that an LRU would keep, so they are safe only with room for all.
        std::map<CacheId, std::uint64_t> entries;
        for (const EventId entry : explanation.replay.entries) {
            const CacheId cache = trace.events[entry].cache;
            if (cache == everyCache || std::ranges::binary_search(group.caches, cache)) {
                ++entries[cache];
            }
        }
        const std::uint64_t given = std::exchange(entries[everyCache], 0);
        for (const auto& [cache, count] : entries) {
            group.needed = std::max(group.needed, given + count);
        }
    }
    return {};
}

} // namespace

Result<Explanation> explainTrace(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task)
{
    KS_TRY(scenario, setUpScenario(std::move(trace), options, task));
    Explanation made{std::move(scenario)};
    made.offersRanges = offersRanges(made);
    Result<Replay> played = cancelled();
    Result<RangeTrial> ranged = RangeTrial();
    std::optional<PaddingModel> padding;
    const bool triesRanges = made.offersRanges && !options.withRanges;
    const bool triesPadding = made.model.rules == RuleSet::Exact;
    const bool hasSteps = made.cacheType().isOrdered() && made.cacheType().requests != CacheType::Requests::OwnKernels;
    // The replay and the search for fixes need nothing of each other until both are done.
    os::parallelFor(2, task, [&](std::size_t part) {
        if (part == 0) {
            played = replay(*made.trace, made.model, Detail::Causes, task);
            return;
        }
        if (hasSteps && !options.padding) {
            padding.emplace(*made.trace, task.silent());
            made.sizes = padding->sizes();
            made.padsRoughly = padding->isRough();
        }
        if (!triesPadding) {
            padding.reset();
        }
        made.ranges = suggestRanges(*made.trace, made.model.rules);
        if (triesRanges) {
            ranged = tryRanges(made, made.ranges.entries, task.silent());
        }
    });
    if (task.stopped()) {
        return cancelled();
    }
    KS_SET(made.replay, std::move(played));
    KS_TRY(trial, std::move(ranged));
    for (EventId event = 0; event < made.trace->events.size(); ++event) {
        if (made.trace->events[event].kind == Event::Kind::Request && made.replay.played[event]) {
            made.requests.push_back(event);
        }
    }
    for (CacheGroup& group : made.groups) {
        KS_CHECK(measureGroup(group, made, task));
    }
    made.coveringEntries = countCoveringEntries(made);
    FixCandidates candidates;
    if (triesRanges) {
        candidates.ranges = &trial;
    }
    if (padding) {
        candidates.padding = &*padding;
    }
    KS_SET(made.fixes, findFixes(made, made.replay, candidates, task));
    return made;
}

} // namespace ks::caches
