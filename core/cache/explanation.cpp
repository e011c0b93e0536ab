#include "core/cache/explanation.h"

#include "core/cache/matcher.h"
#include "core/cache/padding_cure.h"

#include <array>
#include <set>

namespace ks {
namespace {

CacheModel modelFor(const Trace& trace, const ExplainOptions& options)
{
    return {options.rules.value_or(trace.rules.value_or(RuleSet::Ge)),
        options.capacity || options.aging ? options.capacity : trace.capacity, options.aging, options.frozen,
        options.simulate || options.withRanges || options.padding};
}

CacheModel simulated(CacheModel model)
{
    model.simulate = true;
    return model;
}

std::shared_ptr<const Trace> withEntriesFirst(const Trace& trace, const std::vector<Descriptor>& entries)
{
    const auto cured = std::make_shared<Trace>(trace);
    std::vector<Event> first;
    first.reserve(entries.size());
    for (const Descriptor& entry : entries) {
        first.push_back({.descriptor = cured->pool.intern(entry),
            .file = static_cast<std::uint32_t>(trace.files.size()),
            .kind = Event::Kind::Entry,
            .compiles = false});
    }
    cured->files.emplace_back();
    cured->events.insert(cured->events.begin(), first.begin(), first.end());
    return cured;
}

Result<std::shared_ptr<const Trace>> applyWhatIfs(
    std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task)
{
    const CacheModel model = modelFor(*trace, options);
    if (options.padding) {
        KS_TRY(plain, replay(*trace, model, Detail::Causes, task));
        trace = padTrace(*trace, paddableCauses(plain), *options.padding, model.rules).trace;
    }
    return options.withRanges ? withEntriesFirst(*trace, suggestRanges(*trace, model.rules).entries) : trace;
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
    for (const auto& pair : pairs) {
        ++counts[pair.first];
    }
    return counts;
}

class CureFinder {
public:
    CureFinder(const Explanation& explanation, const Replay& before, const Task& task)
        : m_explanation(explanation)
        , m_trace(*explanation.trace)
        , m_before(before)
        , m_task(task)
    {
    }

    /// `ranged` is the replay with the suggested ranges, under rules that have ranges.
    Result<std::vector<Cure>> find(const std::optional<Replay>& ranged)
    {
        if (ranged) {
            Cure cure = judged(Cure::Kind::Ranges, *ranged);
            cure.options.withRanges = true;
            cure.entries = m_explanation.ranges.entries.size();
            keep(cure);
        }
        KS_CHECK(tryCapacity());
        if (m_explanation.model.rules == RuleSet::Exact && !m_explanation.options.padding) {
            KS_CHECK(tryPadding());
        }
        std::ranges::stable_sort(m_cures, {},
            [](const Cure& cure) { return std::pair(cure.kind == Cure::Kind::Padding, cure.missesAfter); });
        return std::move(m_cures);
    }

private:
    Cure judged(Cure::Kind kind, const Replay& after) const
    {
        Cure cure{kind, m_explanation.options, m_before.misses, after.misses, m_before.lostMs, after.lostMs};
        cure.options.simulate = true;
        return cure;
    }

    void keep(const Cure& cure)
    {
        // Compiling beforehand is a gain of its own only where a miss cannot compile.
        const bool compiled =
            !m_explanation.model.frozen && std::ranges::any_of(m_explanation.replay.causes, &Cause::compiles);
        if (cure.missesAfter + (compiled ? cure.entries : 0) < cure.missesBefore) {
            m_cures.push_back(cure);
        }
    }

    Result<> tryCapacity()
    {
        CacheModel model = simulated(m_explanation.model);
        if (!model.aging && model.capacity.value_or(UINT64_MAX) >= m_explanation.curve.needed()) {
            return {};
        }
        model.capacity = m_explanation.curve.needed();
        model.aging.reset();
        KS_TRY(after, replay(m_trace, model, Detail::CountsOnly, m_task));
        Cure cure = judged(Cure::Kind::Capacity, after);
        cure.options.capacity = model.capacity;
        cure.options.aging.reset();
        keep(cure);
        return {};
    }

    Result<> tryPadding()
    {
        const CacheModel model = simulated(m_explanation.model);
        // From the simulation, as trying the cure does.
        const auto causes = paddableCauses(m_before);
        constexpr std::array<std::uint64_t, 3> buckets{8, 32, powersOfTwo};
        std::array<std::optional<Cure>, buckets.size()> tried;
        m_task.report({Text::tr("Trying cures")});
        parallelFor(causes.empty() ? 0 : buckets.size(), m_task, [&](std::size_t index) {
            const PaddedTrace padded = padTrace(m_trace, causes, buckets.at(index), model.rules);
            if (const auto after = replay(*padded.trace, model, Detail::CountsOnly, m_task.silent())) {
                Cure& cure = tried.at(index).emplace(judged(Cure::Kind::Padding, *after));
                cure.options.padding = buckets.at(index);
                cure.extraWork = padded.extraWork;
            }
        });
        for (const auto& cure : tried) {
            if (cure) {
                keep(*cure);
            }
        }
        return m_task.stopped() ? cancelled() : Result<>();
    }

    const Explanation& m_explanation;
    const Trace& m_trace;
    const Replay& m_before;
    const Task& m_task;
    std::vector<Cure> m_cures;
};

/// The replay of the model with one thing changed, unless that changes nothing.
Result<std::optional<Replay>> replayIf(
    bool differs, const Trace& trace, const CacheModel& model, Detail detail, const Task& task)
{
    return differs
        ? replay(trace, model, detail, task).map([](Replay&& made) { return std::optional(std::move(made)); })
        : std::nullopt;
}

} // namespace

Result<Explanation> explain(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task)
{
    Explanation made{.options = options, .model = modelFor(*trace, options)};
    KS_SET(made.trace, applyWhatIfs(std::move(trace), options, task));
    const CacheModel& model = made.model;
    Result<Replay> played = cancelled();
    Result<std::optional<Replay>> ranged = cancelled();
    parallelFor(2, task, [&](std::size_t part) {
        if (part == 0) {
            played = replay(*made.trace, model, Detail::Causes, task);
            return;
        }
        made.ranges = suggestRanges(*made.trace, model.rules);
        const bool worthTrying = model.rules != RuleSet::Exact && !options.withRanges;
        ranged = replayIf(worthTrying, *(worthTrying ? withEntriesFirst(*made.trace, made.ranges.entries) : made.trace),
            simulated(model), Detail::CountsOnly, task.silent());
    });
    KS_SET(made.replay, std::move(played));
    KS_CHECK(ranged.map([](const auto&) {}));
    for (EventId event = 0; event < made.trace->events.size(); ++event) {
        if (made.trace->events[event].kind == Event::Kind::Request) {
            made.requests.push_back(event);
        }
    }

    const CacheModel endless{.rules = model.rules, .frozen = model.frozen, .simulate = true};
    KS_TRY(unlimited, replayIf(model.capacity || model.aging, *made.trace, endless, Detail::CountsOnly, task));
    made.curve = capacityCurve(*made.trace, unlimited ? *unlimited : made.replay, model.rules);
    made.coveringEntries = countCoveringEntries(made);
    KS_TRY(before, replayIf(made.replay.recorded, *made.trace, simulated(model), Detail::Causes, task));
    KS_SET(made.cures, CureFinder(made, before ? *before : made.replay, task).find(*ranged));
    return made;
}

BaselineComparison compareWithBaseline(const Explanation& now, const Explanation& baseline)
{
    // One pool for both, so that the rules can say which requests are the same.
    DescriptorPool pool = baseline.trace->pool;
    std::vector<DescriptorId> ids(now.trace->pool.size());
    std::ranges::generate(
        ids, [&, id = DescriptorId{0}]() mutable { return pool.intern(now.trace->pool.descriptor(id++)); });
    const auto identities = Matcher(pool, now.model.rules).representatives(Matcher::Sameness::Whole);
    std::vector<std::uint32_t> allowance(pool.size());
    for (const EventId request : baseline.requests) {
        allowance[identities[baseline.trace->events[request].descriptor]] +=
            baseline.replay.outcomes[request].cause != none ? 1 : 0;
    }
    std::map<std::tuple<std::string_view, Cause::Kind, Slot>, std::uint64_t> countsBefore;
    for (const Cause& cause : baseline.replay.causes) {
        countsBefore[{cause.opType, cause.kind, cause.slot}] = cause.count;
    }

    BaselineComparison comparison{baseline.replay.misses};
    for (const Cause& cause : now.replay.causes) {
        comparison.changes.push_back({static_cast<std::uint32_t>(comparison.changes.size()),
            countsBefore[{cause.opType, cause.kind, cause.slot}]});
    }
    for (const EventId request : now.requests) {
        const std::uint32_t cause = now.replay.outcomes[request].cause;
        std::uint32_t& left = allowance[identities[ids[now.trace->events[request].descriptor]]];
        if (cause != none && left > 0) {
            --left;
        } else if (cause != none) {
            CauseChange& change = comparison.changes[cause];
            change.example = change.fresh++ == 0 ? request : change.example;
            ++comparison.freshMisses;
        }
    }
    std::erase_if(comparison.changes, [](const CauseChange& change) { return change.fresh == 0; });
    std::ranges::stable_sort(comparison.changes, std::greater(), &CauseChange::fresh);
    return comparison;
}

} // namespace ks
