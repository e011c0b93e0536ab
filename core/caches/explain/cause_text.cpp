#include "core/caches/explain/cause_text.h"

#include "core/caches/explain/explanation_summary.h"
#include "core/caches/match/difference_text.h"
#include "core/caches/match/matcher.h"
#include "core/present/units.h"

#include <array>

namespace ks::caches {
namespace {

Text unexplainedText(RuleSet rules)
{
    if (rules == RuleSet::AscendCl) {
        return Text::tr("unexplained: the call's line is cut, or it differs in constant data or value ranges, which "
                        "the log leaves out");
    }
    return Text::tr(
        "unexplained: the same request should be cached. The thread count may have changed; floats may differ past the "
        "six digits logged; a layout may have been \"any\"; nested primitives may have taken slots; or the capacity is "
        "wrong");
}

Text evictedText(const Explanation& explanation, EventId request)
{
    const Trace& trace = *explanation.trace;
    const auto capacity = explanation.model.capacityOf(trace.events[request].cache);
    if (!capacity || explanation.model.aging) {
        return Text::tr("evicted by aging");
    }
    const auto group = std::ranges::find(explanation.groups, &trace.cacheTypeOf(request), &CacheGroup::type);
    if (group != explanation.groups.end() && group->fitting) {
        return Text::tr("evicted, at an inferred capacity of %1", fittingText(*group->fitting));
    }
    return Text::tr("evicted, at capacity %1", present::countText(*capacity));
}

Text plainReason(const Explanation& explanation, Cause::Kind kind, EventId request)
{
    const CacheType& type = explanation.trace->cacheTypeOf(request);
    switch (kind) {
    case Cause::Kind::FirstUse:
        if (explanation.model.frozen) {
            return Text::tr("no entry of this type");
        }
        return type.isOrdered() ? Text::tr("first use") : Text::tr("the first of its type");
    case Cause::Kind::Evicted: return evictedText(explanation, request);
    case Cause::Kind::Full:
        return Text::tr("seen before, but the cache was full at %1 entries and takes no more",
            present::countText(explanation.model.capacityOf(explanation.trace->events[request].cache).value_or(0)));
    case Cause::Kind::Disabled:
        return explanation.groups.front().isAbsent() ? Text::tr("this build of the library has no cache")
                                                     : Text::tr("the cache is off: its capacity is 0");
    default: return type.whyRepeatMisses.empty() ? unexplainedText(explanation.model.rules) : type.whyRepeatMisses;
    }
}

/// The other fields that differ, the most frequent first.
Text othersText(const Cause& cause)
{
    constexpr std::size_t mostNamed = 2;
    std::vector<std::pair<Slot, std::uint64_t>> others(cause.also.begin(), cause.also.end());
    std::ranges::stable_sort(others, std::greater(), &std::pair<Slot, std::uint64_t>::second);
    Text text = slotText(others.front().first);
    if (others.size() >= mostNamed) {
        text = Text::tr("%1 and %2", text, slotText(others[1].first));
    }
    return others.size() > mostNamed ? Text::tr("%1 (and %2 more)", text, others.size() - mostNamed) : text;
}

Text varyingText(const Explanation& explanation, std::size_t index)
{
    const Cause& cause = explanation.replay.causes[index];
    const auto [least, greatest] = *cause.span;
    Text varies = cause.also.empty()
        ? Text::tr("only %1 varies, %2 to %3", slotText(cause.slot), least, greatest)
        : Text::tr("%1 varies, %2 to %3, at times with %4", slotText(cause.slot), least, greatest, othersText(cause));
    const std::size_t entries = explanation.coveringEntries[index];
    if (!explanation.offersRanges || entries == 0 || entries >= cause.count) {
        return varies;
    }
    return Text::tr("%1; %2", varies,
        Text::plural("%n entries with ranges cover them", "one entry with that range covers them", entries));
}

/// "Compile" is only for what the source recorded as one.
Text subjectOf(const Explanation& explanation, const Cause& cause)
{
    const std::string& op = cause.opType;
    if (cause.compiles == cause.count) {
        return Text::plural("%n compiles of %1", "%n compile of %1", cause.count, op);
    }
    switch (whatIsCounted(explanation)) {
    case Counted::DistinctShapes: return Text::plural("%n new shapes of %1", "%n new shape of %1", cause.count, op);
    case Counted::CompiledFiles: return Text::plural("%n variants of %1", "%n variant of %1", cause.count, op);
    default: return Text::plural("%n misses of %1", "%n miss of %1", cause.count, op);
    }
}

} // namespace

Text slotText(const Slot& slot)
{
    return whereText({.field = slot.field,
        .tensor = slot.tensor,
        .dim = slot.index,
        .binary = slot.index,
        .attribute = slot.attribute,
        .output = slot.output});
}

Text rulesText(RuleSet rules)
{
    return std::array{Text::tr("GE's rules"), Text::tr("AscendCL's rules"), Text::tr("exact rules")}.at(
        static_cast<std::size_t>(rules));
}

Text fittingText(const CapacityRange& fitting)
{
    if (!fitting.greatest) {
        return Text::tr("%1 or more", present::countText(fitting.least));
    }
    return fitting.least == *fitting.greatest
        ? Text::of(present::countText(fitting.least))
        : Text::tr("%1 to %2", present::countText(fitting.least), present::countText(*fitting.greatest));
}

std::pair<descriptor::Descriptor, descriptor::Descriptor> pairAt(const Explanation& explanation, EventId request)
{
    const Trace& trace = *explanation.trace;
    const EventId entry = explanation.replay.outcomes[request].entry;
    return asCompared(explanation.model.rules, trace.pool.descriptor(trace.events[entry].descriptor),
        trace.pool.descriptor(trace.events[request].descriptor));
}

std::vector<descriptor::Difference> differencesAt(const Explanation& explanation, EventId request)
{
    const Trace& trace = *explanation.trace;
    const Outcome outcome = explanation.replay.outcomes[request];
    if (outcome.cause == none || outcome.entry == none) {
        return {};
    }
    return compare(explanation.model.rules, trace.pool.descriptor(trace.events[outcome.entry].descriptor),
        trace.pool.descriptor(trace.events[request].descriptor))
        .differences;
}

Text evidenceText(const Explanation& explanation, const Cause& cause)
{
    const Counted counted = whatIsCounted(explanation);
    if (counted == Counted::DistinctShapes) {
        return Text::tr("The launches come from the recording, which does not say whether any of them missed a cache. "
                        "Each new shape is compared with the nearest earlier one.");
    }
    if (counted == Counted::CompiledFiles) {
        return Text::tr(
            "Each variant is a compiled file. Its cause is inferred, by comparing it with the nearest other.");
    }
    switch (cause.evidence) {
    case present::Evidence::Recorded: return Text::tr("The recording states this cause.");
    case present::Evidence::Inferred:
        return Text::tr("The misses come from the recording. Their cause is inferred, by comparing each request with "
                        "the nearest earlier entry.");
    case present::Evidence::Simulated: break;
    }
    return Text::tr("The misses and their cause are simulated, by a replay through a model of the cache.");
}

Text missText(const Explanation& explanation, EventId request)
{
    const Cause& cause = explanation.replay.causes[explanation.replay.outcomes[request].cause];
    return cause.kind == Cause::Kind::Differs ? changesText(differencesAt(explanation, request))
                                              : plainReason(explanation, cause.kind, request);
}

Text causeText(const Explanation& explanation, std::size_t cause)
{
    const Cause& each = explanation.replay.causes[cause];
    const bool varies = each.span && each.count > 1 && each.span->first < each.span->second;
    const Text subject = subjectOf(explanation, each);
    if (varies) {
        return Text::tr("%1; %2", subject, varyingText(explanation, cause));
    }
    const Text reason = missText(explanation, each.example);
    return each.kind == Cause::Kind::Differs && each.count > 1 ? Text::tr("%1; for example %2", subject, reason)
                                                               : Text::tr("%1; %2", subject, reason);
}

Text briefCauseText(const Explanation& explanation, std::size_t cause)
{
    constexpr std::size_t longest = 120;
    const Cause& each = explanation.replay.causes[cause];
    const Text whole = causeText(explanation, cause);
    return whole.english().size() <= longest
        ? whole
        : Text::tr("%1; %2", subjectOf(explanation, each), causeFieldText(explanation, each));
}

Text causeFieldText(const Explanation& explanation, const Cause& cause)
{
    return cause.kind == Cause::Kind::Differs ? slotText(cause.slot)
                                              : plainReason(explanation, cause.kind, cause.example);
}

Text causeValuesText(const Explanation& explanation, const Cause& cause)
{
    if (cause.span && cause.count > 1 && cause.span->first < cause.span->second) {
        return Text::tr("%1 to %2", cause.span->first, cause.span->second);
    }
    const auto differences = differencesAt(explanation, cause.example);
    if (cause.kind != Cause::Kind::Differs || differences.empty()) {
        return {};
    }
    const Text change = changeText(differences.front());
    return cause.count > 1 ? Text::tr("for example %1", change) : change;
}

Text otherFieldsText(const Cause& cause)
{
    return cause.also.empty() ? Text() : othersText(cause);
}

} // namespace ks::caches
