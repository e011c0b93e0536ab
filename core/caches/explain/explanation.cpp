#include "core/caches/explain/explanation.h"

#include "core/caches/match/ascendcl_view.h"

#include <set>

namespace ks::caches {
namespace {

bool offersRanges(const Explanation& explanation)
{
    const ExplainOptions& options = explanation.options;
    // The programs behind profiles and pack folders load no ranged models, as far as those sources tell.
    const bool couldLoad = explanation.source() != Source::KernelTable && explanation.source() != Source::CompiledFiles;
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
            || (explanation.source() == Source::AscendCl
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
    if (!isOrdered(group.source) || (group.source == Source::Model && explanation.replay.recorded)) {
        return {};
    }
    std::vector<std::uint32_t> distances;
    if (explanation.model.aging || group.capacity.value_or(UINT64_MAX) < explanation.replay.entries.size()) {
        KS_SET(distances, reuseDistancesIn(explanation, group, task));
    } else {
        // Nothing was evicted, so the replay is already that of an unlimited cache.
        distances = reuseDistances(trace, explanation.replay, explanation.model.rules);
    }
    std::vector<EventId> requests = requestsOf(trace, group);
    std::erase_if(requests, [&](EventId id) { return !explanation.replay.played[id]; });
    group.curve = capacityCurve(trace, requests, distances);
    return {};
}

} // namespace

Result<Explanation> explain(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task)
{
    KS_TRY(scenario, setUpScenario(std::move(trace), options, task));
    Explanation made{std::move(scenario)};
    made.offersRanges = offersRanges(made);
    Result<Replay> played = cancelled();
    Result<RangeTrial> ranged = cancelled();
    std::optional<PaddingModel> padding;
    const bool triesRanges = made.offersRanges && !options.withRanges;
    const bool triesPadding = made.model.rules == RuleSet::Exact;
    const bool hasSteps = isOrdered(made.source()) && made.source() != Source::Model;
    parallelFor(2, task, [&](std::size_t part) {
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
        ranged = triesRanges ? tryRanges(made, made.ranges.entries, task.silent()) : RangeTrial();
    });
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
    const FixCandidates candidates{triesRanges ? &trial : nullptr, padding ? &*padding : nullptr};
    KS_SET(made.fixes, findFixes(made, made.replay, candidates, task));
    return made;
}

} // namespace ks::caches
