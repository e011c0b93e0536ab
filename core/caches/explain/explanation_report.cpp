#include "core/caches/explain/cache_plots.h"
#include "core/caches/explain/cause_text.h"
#include "core/caches/explain/entries.h"
#include "core/caches/explain/explain.h"
#include "core/caches/explain/explanation_summary.h"
#include "core/caches/fixes/fix_text.h"
#include "core/caches/match/difference_text.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

namespace ks::caches {
namespace {

using Shared = std::shared_ptr<const Explanation>;

// The rows of each table keep the explanation alive, so its functions may refer to it.

present::Cell timeCell(double milliseconds)
{
    return milliseconds > 0 ? present::durationCell(milliseconds * 1e6) : present::Cell(std::string("0")).sortedBy(0);
}

void linkPair(const Explanation& explanation, EventId request, present::RowLinks& links)
{
    const Trace& trace = *explanation.trace;
    links.file = descriptor::fileOf(trace.locationOf(request));
    links.add(explanation.model.rules);
    if (explanation.replay.outcomes[request].entry != none) {
        auto [entry, asked] = pairAt(explanation, request);
        links.add(descriptor::DescriptorPair{std::move(entry), std::move(asked)});
    }
}

void linkRequest(const Explanation& explanation, EventId request, present::RowLinks& links)
{
    linkPair(explanation, request, links);
    links.add(explanation.trace->entryAt(request).descriptor);
}

present::Facts requestFacts(const Explanation& explanation, EventId request)
{
    const Trace& trace = *explanation.trace;
    const Outcome outcome = explanation.replay.outcomes[request];
    const auto differences = differencesAt(explanation, request);
    present::Facts facts;
    if (outcome.cause != none && differences.empty()) {
        facts.push_back({Text::tr("Miss"), missText(explanation, request)});
    }
    for (const descriptor::Difference& difference : differences) {
        if (!difference.echo) {
            facts.push_back({&difference == differences.data() ? Text::tr("%1 (tested first)", whereText(difference))
                                                               : whereText(difference),
                {changeText(difference), Severity::Error}});
        }
    }
    const auto add = [&](const Text& label, EventId event) {
        const std::string source = descriptor::sourceText(trace.locationOf(event));
        facts.push_back({source.empty() ? label : Text::tr("%1, %2", label, source),
            descriptor::shorthand(trace.entryAt(event).descriptor)});
    };
    add(Text::tr("Request"), request);
    if (outcome.entry != none) {
        add(outcome.cause == none ? Text::tr("Served by") : Text::tr("Nearest entry"), outcome.entry);
    }
    return facts;
}

Text wherePair(const Explanation& explanation, EventId request)
{
    const EventId entry = explanation.replay.outcomes[request].entry;
    const std::string asked = descriptor::sourceText(explanation.trace->locationOf(request));
    const std::string held = entry != none ? descriptor::sourceText(explanation.trace->locationOf(entry)) : "";
    return held.empty() ? Text::of(asked) : Text::tr("%1, against %2", asked, held);
}

present::Table causeTable(const Shared& shared)
{
    const Explanation& all = *shared;
    const auto indexOf = [&all](const Cause& cause) {
        return static_cast<std::size_t>(&cause - all.replay.causes.data());
    };
    present::TableOf<Cause> table(causeTableName, Text::tr("Causes"), present::partOfShared(shared, all.replay.causes));
    table.number(missesHeading(all), [](const Cause& cause) { return present::countCell(cause.count); }).cost();
    if (all.trace->hasTimes) {
        table.number(Text::tr("Time lost"), [](const Cause& cause) { return timeCell(cause.lostMs); }).cost();
    }
    // A terminal clips nothing, so there the sentence says it all.
    const auto addPart = [&table](Text title, present::TableOf<Cause>::CellOf cell) -> present::TableOf<Cause>& {
        return table.words(std::move(title), std::move(cell)).shown(present::Shown::InWindow).appended();
    };
    addPart(Text::tr("Operator"), &Cause::opType).findable();
    addPart(Text::tr("Why"), [&all](const Cause& cause) {
        return causeFieldText(all, cause);
    }).tip(Text::tr("The first field in which the nearest entry differs, or another reason"));
    addPart(Text::tr("Values"), [&all](const Cause& cause) { return causeValuesText(all, cause); });
    addPart(Text::tr("Also differs"), otherFieldsText);
    if (all.offersRanges) {
        table
            .number(Text::tr("Ranged entries"),
                [&all, indexOf](const Cause& cause) {
                    const std::size_t entries = all.coveringEntries[indexOf(cause)];
                    return entries > 0 && entries < cause.count ? present::countCell(entries) : present::Cell();
                })
            .shown(present::Shown::InWindow)
            .appended()
            .tip(Text::tr("How many entries with shape ranges would cover these misses"));
    }
    return table
        .sentence(Text::tr("Cause"), [&all, indexOf](const Cause& cause) { return causeText(all, indexOf(cause)); })
        .shown(present::Shown::InTerminal)
        .words(Text::tr("First at"), [&all](const Cause& cause) { return wherePair(all, cause.example); })
        .links([&all](const Cause& cause, present::RowLinks& links) { linkPair(all, cause.example, links); })
        .details([&all, indexOf](const Cause& cause) {
            present::Facts facts = requestFacts(all, cause.example);
            facts.insert(facts.begin(), {Text::tr("Cause, with its first miss"), causeText(all, indexOf(cause))});
            facts.push_back({Text::tr("Evidence"), evidenceText(all, cause)});
            return facts;
        })
        .build(Text::tr("Nothing misses."));
}

Text whyNoFix(const Explanation& explanation)
{
    switch (whatIsCounted(explanation)) {
    case Counted::DistinctShapes:
    case Counted::CompiledFiles:
        return Text::tr("This source shows no cache to fix. To try ranges all the same, use What If or --with-ranges.");
    case Counted::OwnKernels: return Text::tr("Nothing misses.");
    default: return Text::tr("Neither ranges, nor capacity, nor padding would save a miss.");
    }
}

present::Table fixTable(const Shared& shared)
{
    const Explanation& all = *shared;
    present::TableOf<Fix> table(fixTableName, Text::tr("Fixes"), present::partOfShared(shared, all.fixes));
    table.sentence(Text::tr("Fix"), [&all](const Fix& fix) { return fixText(all, fix); })
        .number(Text::tr("Misses before"), [](const Fix& fix) { return present::countCell(fix.before.count); })
        .number(Text::tr("After, simulated"), [](const Fix& fix) { return present::countCell(fix.after.count); });
    if (all.trace->hasTimes) {
        table.number(Text::tr("Time saved"),
            [](const Fix& fix) { return timeCell(std::max(0.0, fix.before.lostMs - fix.after.lostMs)); });
    }
    if (std::ranges::any_of(all.fixes, [](const Fix& fix) { return fix.extraWork.timeMs.has_value(); })) {
        table
            .number(Text::tr("Net gain"), [](const Fix& fix) { return present::differenceCell(fix.netGainMs() * 1e6); })
            .tip(Text::tr("The time saved, less the time of the extra work. That is estimated from the log's "
                          "executions, as growing in step with the work"));
    }
    return table.build(whyNoFix(all));
}

present::Cell resultCell(Counted counted, bool missed)
{
    switch (counted) {
    case Counted::DistinctShapes: return missed ? Text::tr("new shape") : Text::tr("seen before");
    case Counted::CompiledFiles:
    case Counted::OwnKernels: return Text::tr("built");
    default:
        return missed ? present::Cell(Text::tr("miss"), Severity::Error)
                      : present::Cell(Text::tr("hit"), Severity::Success);
    }
}

present::Table newMissTable(const Shared& shared, const BaselineComparison& baseline)
{
    const auto causeOf = [shared](
                             const CauseChange& change) -> const Cause& { return shared->replay.causes[change.cause]; };
    return present::TableOf<CauseChange>("new", Text::tr("New misses"), baseline.changes)
        .number(Text::tr("New"), [](const CauseChange& change) { return present::countCell(change.newMisses); })
        .number(Text::tr("Before"), [](const CauseChange& change) { return present::countCell(change.before); })
        .number(Text::tr("Now"), [=](const CauseChange& change) { return present::countCell(causeOf(change).count); })
        .words(Text::tr("Operator"), [=](const CauseChange& change) { return causeOf(change).opType; })
        .sentence(Text::tr("First new miss"),
            [shared](const CauseChange& change) { return missText(*shared, change.example); })
        .words(Text::tr("At"),
            [shared](const CauseChange& change) {
                return descriptor::sourceText(shared->trace->locationOf(change.example));
            })
        .links([shared](const CauseChange& change, present::RowLinks& links) {
            linkRequest(*shared, change.example, links);
        })
        .details([shared](const CauseChange& change) { return requestFacts(*shared, change.example); })
        .build(Text::tr("Every miss was in the earlier run too."));
}

present::Table requestTable(const Shared& shared)
{
    const Explanation& all = *shared;
    const auto missed = [&all](EventId id) { return all.replay.outcomes[id].cause != none; };
    present::TableOf<EventId> table(
        requestTableName, Text::tr("Requests"), present::partOfShared(shared, all.requests));
    table.position()
        .words(Text::tr("Result"),
            [missed, counted = whatIsCounted(all)](EventId id) { return resultCell(counted, missed(id)); })
        .words(Text::tr("Operator"),
            [&all](EventId id) { return all.trace->pool.layoutOf(all.trace->events[id].descriptor).opType; });
    if (all.trace->hasTimes) {
        table
            .number(Text::tr("Time lost"),
                [&all, missed](
                    EventId id) { return missed(id) ? timeCell(all.trace->events[id].missMs) : present::Cell(); })
            .cost();
    }
    return table.words(Text::tr("Why"), [&all, missed](EventId id) { return missed(id) ? missText(all, id) : Text(); })
        .words(Text::tr("Source"), [&all](EventId id) { return descriptor::sourceText(all.trace->locationOf(id)); })
        .code(Text::tr("Descriptor"),
            [&all](EventId id) { return descriptor::shorthand(all.trace->entryAt(id).descriptor); })
        .links([&all](EventId id, present::RowLinks& links) { linkRequest(all, id, links); })
        .details([&all](EventId id) { return requestFacts(all, id); })
        .build(Text::tr("There are no requests."));
}

present::Table rangeTable(const Shared& shared)
{
    return present::TableOf<descriptor::Descriptor>(
        "ranges", Text::tr("Suggested entries"), present::partOfShared(shared, shared->ranges.entries))
        .position()
        .code(Text::tr("Descriptor"), [](const descriptor::Descriptor& entry) { return descriptor::shorthand(entry); })
        .links([](const descriptor::Descriptor& entry, present::RowLinks& links) { links.add(entry); })
        .build(Text::tr("There are no requests."));
}

present::Table capacityTable(const Shared& shared)
{
    using Step = CapacityCurve::Step;
    const CacheGroup& group = shared->groups.front();
    const auto requests = static_cast<double>(std::max<std::uint64_t>(group.counts.requests(), 1));
    present::TableOf<Step> table(
        "capacities", Text::tr("Capacities"), present::partOfShared(shared, group.curve.steps));
    table.number(Text::tr("Capacity"), &Step::capacity)
        .number(Text::tr("Hits"), &Step::hits)
        .number(Text::tr("Hit rate"), [=](const Step& step) {
            const double share = static_cast<double>(step.hits) / requests;
            return present::shareCell(share);
        });
    if (shared->trace->hasTimes) {
        table.number(Text::tr("Time creating"), [](const Step& step) { return timeCell(std::max(step.lostMs, 0.0)); });
    }
    return table.build();
}

} // namespace

present::Report reportWithoutPlots(const ReplayResult& result)
{
    const Shared& explanation = result.explanation;
    present::Report made = explanationSummary(*explanation);
    made.tables = {causeTable(explanation), fixTable(explanation)};
    if (const auto& baseline = result.baseline) {
        made.facts.push_back({Text::tr("Since the baseline"),
            {Text::tr("new misses: %1; it had %2 in all", present::countText(baseline->newMisses),
                 present::countText(baseline->missesBefore)),
                baseline->newMisses > 0 ? Severity::Warning : Severity::Success}});
        made.tables.push_back(newMissTable(explanation, *baseline));
    }
    made.tables.push_back(requestTable(explanation));
    made.tables.push_back(entryTable(explanation->trace, explanation->replay.entries));
    const Counted counted = whatIsCounted(*explanation);
    if (explanation->offersRanges && counted != Counted::OwnKernels) {
        made.tables.push_back(rangeTable(explanation));
    }
    if (showsCapacity(*explanation) && counted == Counted::HitsAndMisses) {
        made.tables.push_back(capacityTable(explanation));
    }
    made.problems = problemsOf(*explanation);
    return made;
}

present::Report report(const ReplayResult& result)
{
    present::Report made = reportWithoutPlots(result);
    CachePlots plots = plotsOf(*result.explanation);
    for (auto* plot : {&plots.missesOverTime, &plots.hitRateByCapacity, &plots.sizeHistogram}) {
        if (plot->has_value()) {
            made.plots.push_back(std::move(**plot));
        }
    }
    return made;
}

Problems problemsOf(const Explanation& explanation)
{
    Problems problems = explanation.trace->problems;
    problems.insert(problems.end(), explanation.warnings.begin(), explanation.warnings.end());
    return problems;
}

} // namespace ks::caches
