// Each candidate fix is tried by replaying the trace with the change made, and is kept if fewer requests miss. Where
// the recording and the simulation disagreed before the change, the recording stays right, so that no fix takes credit
// for misses that the simulation cannot explain.

#include "core/caches/fixes/fixes.h"

#include "core/os/parallel.h"

#include <array>

namespace ks::caches {
namespace {

CacheModel simulated(CacheModel model)
{
    model.simulate = true;
    return model;
}

/// If the entries stay and serve each distinct request, all requests hit. That is found without a copy of the events.
Result<bool> serveEveryRequest(
    const std::vector<descriptor::Entry>& entries, const Scenario& scenario, const Task& task)
{
    const Trace& trace = *scenario.trace;
    const auto isLimited = [](const std::optional<std::uint64_t>& capacity) { return capacity.has_value(); };
    const auto isPlainRequest = [](const Event& event) {
        return event.kind == Event::Kind::Request && event.parent == 0;
    };
    if (scenario.model.aging || std::ranges::any_of(scenario.model.capacities, isLimited)
        || !std::ranges::all_of(trace.events, isPlainRequest)) {
        return false;
    }
    Trace distinct{static_cast<const TraceOrigin&>(trace), trace.pool};
    distinct.events = internEntries(distinct, entries);
    std::vector<bool> seen(trace.pool.size());
    for (const Event& event : trace.events) {
        if (!seen[event.descriptor]) {
            seen[event.descriptor] = true;
            distinct.events.push_back(event);
        }
    }
    const CacheModel frozen{.rules = scenario.model.rules, .frozen = true, .simulate = true};
    KS_TRY(played, replay(distinct, frozen, Detail::CountsOnly, task));
    return played.misses == 0;
}

class FixFinder {
public:
    FixFinder(const Scenario& scenario, const Replay& before, const Task& task)
        : m_scenario(scenario)
        , m_trace(*scenario.trace)
        , m_before(before)
        , m_task(task)
    {
    }

    Result<std::vector<Fix>> find(const FixCandidates& candidates)
    {
        if (candidates.ranges) {
            addRanges(*candidates.ranges);
        }
        for (std::size_t group = 0; group < m_scenario.groups.size(); ++group) {
            KS_CHECK(addCapacity(group));
        }
        if (candidates.padding) {
            KS_CHECK(addPadding(*candidates.padding));
        }
        std::ranges::stable_sort(
            m_fixes, {}, [](const Fix& fix) { return std::pair(-fix.netGainMs(), fix.after.count); });
        return std::move(m_fixes);
    }

private:
    Fix started(Fix::Kind kind) const
    {
        Fix fix{.kind = kind,
            .options = m_scenario.options,
            .before = {.count = m_before.misses, .lostMs = m_before.lostMs, .evidence = m_before.evidence}};
        fix.options.simulate = true;
        return fix;
    }

    bool isUnexplained(EventId request) const
    {
        const std::uint32_t cause = m_before.outcomes[request].cause;
        // Compiled files that are described alike need no explaining: one entry serves them all.
        return cause != none && m_before.causes[cause].kind == Cause::Kind::Unexplained
            && m_trace.cacheTypeOf(request).isOrdered();
    }

    /// Where the log and the simulation disagreed before the fix, the log stays right. `after` has the same requests,
    /// behind `shift` more entries.
    Fix judged(Fix::Kind kind, const Replay& after, std::size_t shift) const
    {
        Fix fix = started(kind);
        for (EventId id = 0; id < m_trace.events.size(); ++id) {
            if (m_trace.events[id].kind != Event::Kind::Request || !after.played[id + shift]) {
                continue;
            }
            const bool hitUnexplained = m_before.played[id] && !m_before.missed[id] && !m_before.served[id];
            if (isUnexplained(id) || (after.missed[id + shift] && !hitUnexplained)) {
                ++fix.after.count;
                fix.after.lostMs += m_trace.events[id].missMs;
            }
            if (isUnexplained(id)) {
                ++fix.unexplained;
            }
        }
        return fix;
    }

    bool missesCompile() const
    {
        for (EventId id = 0; id < m_trace.events.size() && !m_scenario.model.frozen; ++id) {
            if (m_before.missed[id] && m_trace.events[id].recorded != Event::Recorded::NotFound) {
                return true;
            }
        }
        return false;
    }

    void addRanges(const RangeTrial& trial)
    {
        Fix fix = judged(Fix::Kind::Ranges, trial.replay, trial.entries);
        fix.options.withRanges = true;
        fix.entries = trial.entries;
        // Where a miss compiles, an entry that is compiled beforehand costs as much as a miss does.
        const std::uint64_t compiledBeforehand = missesCompile() ? fix.entries : 0;
        if (fix.after.count + compiledBeforehand < fix.before.count) {
            m_fixes.push_back(fix);
        }
    }

    Result<> addCapacity(std::size_t index)
    {
        const CacheGroup& group = m_scenario.groups[index];
        const std::uint64_t needed = group.needed;
        CacheModel model = simulated(m_scenario.model);
        if (!model.aging && group.capacity.value.value_or(UINT64_MAX) >= needed) {
            return {};
        }
        model.aging.reset();
        for (const CacheId cache : group.caches) {
            model.capacities[cache] = needed;
        }
        KS_TRY(after, replay(m_trace, model, Detail::CountsOnly, m_task));
        Fix fix = judged(Fix::Kind::Capacity, after, 0);
        fix.group = index;
        fix.capacity = needed;
        if (group.isOfPartitions()) {
            fix.options.partitionCapacity = needed;
        } else {
            fix.options.capacity = needed;
        }
        fix.options.aging.reset();
        if (fix.after.count < fix.before.count) {
            m_fixes.push_back(fix);
        }
        return {};
    }

    /// Each bucket for all the sizes together, and with several, for each alone.
    std::vector<Fix> paddingsToTry(const PaddingModel& padding) const
    {
        // Padded requests are new ones, so the unexplained misses can only be carried over as a whole.
        Fix first = started(Fix::Kind::Padding);
        for (EventId id = 0; id < m_trace.events.size(); ++id) {
            if (isUnexplained(id)) {
                first.after.count = ++first.unexplained;
                first.after.lostMs += m_trace.events[id].missMs;
            }
        }
        std::ranges::transform(padding.sizes(), std::back_inserter(first.sizes), &IndependentSize::name);
        std::vector<Fix> fixes;
        for (const std::uint64_t bucket : std::array<std::uint64_t, 3>{8, 32, powersOfTwo}) {
            first.options.padding = bucket;
            fixes.push_back(first);
            for (std::size_t size = 0; first.sizes.size() > 1 && size < first.sizes.size(); ++size) {
                Fix& alone = fixes.emplace_back(first);
                alone.sizes = alone.options.padSizes = {first.sizes[size]};
            }
        }
        return fixes;
    }

    Result<> addPadding(const PaddingModel& padding)
    {
        if (padding.sizes().empty() && !padding.isRough()) {
            return {};
        }
        const CacheModel model = simulated(m_scenario.model);
        std::vector<Fix> fixes = paddingsToTry(padding);
        m_task.report({Text::tr("Trying fixes")});
        os::parallelFor(fixes.size(), m_task, [&](std::size_t index) {
            Fix& fix = fixes[index];
            const Trace padded = padding.pad(*fix.options.padding, fix.options.padSizes);
            if (const auto after = replay(padded, model, Detail::CountsOnly, m_task.silent())) {
                fix.after.count += after->misses;
                fix.after.lostMs += after->lostMs;
                fix.extraWork = padding.extraWorkOf(padded);
            }
        });
        if (m_task.stopped()) {
            return cancelled();
        }
        std::ranges::copy_if(
            fixes, std::back_inserter(m_fixes), [](const Fix& fix) { return fix.after.count < fix.before.count; });
        return {};
    }

    const Scenario& m_scenario;
    const Trace& m_trace;
    const Replay& m_before;
    const Task& m_task;
    std::vector<Fix> m_fixes;
};

} // namespace

Result<RangeTrial> tryRanges(
    const Scenario& scenario, const std::vector<descriptor::Descriptor>& suggested, const Task& task)
{
    const std::vector<descriptor::Entry> entries = loadableEntries(suggested, *scenario.trace, scenario.model.rules);
    KS_TRY(allHit, serveEveryRequest(entries, scenario, task));
    if (allHit) {
        RangeTrial trial{entries.size()};
        trial.replay.hits = scenario.trace->events.size();
        trial.replay.played.assign(entries.size() + scenario.trace->events.size(), true);
        trial.replay.missed.assign(trial.replay.played.size(), false);
        return trial;
    }
    KS_TRY(after, replay(withEntries(*scenario.trace, entries), simulated(scenario.model), Detail::CountsOnly, task));
    return RangeTrial{entries.size(), std::move(after)};
}

Result<std::vector<Fix>> findFixes(
    const Scenario& scenario, const Replay& before, const FixCandidates& candidates, const Task& task)
{
    return FixFinder(scenario, before, task).find(candidates);
}

} // namespace ks::caches
