#include "core/caches/explain/explanation_summary.h"

#include "core/base/strings.h"
#include "core/caches/explain/cause_text.h"
#include "core/caches/fixes/fix_text.h"
#include "core/present/units.h"

#include <numeric>

namespace ks::caches {
namespace {

Text hitRateHeadline(const Explanation& explanation)
{
    const Replay& played = explanation.replay;
    const auto requests = static_cast<double>(std::max<std::uint64_t>(played.requests(), 1));
    std::vector<Text> parts{Text::plural("%n requests", "%n request", played.requests()),
        Text::tr("%1 hit", present::percentText(static_cast<double>(played.hits) / requests)),
        Text::plural("%n misses", "%n miss", played.misses)};
    if (explanation.trace->hasTimes) {
        parts.push_back(Text::tr("%1 lost", present::durationText(played.lostMs * 1e6)));
    }
    return present::labelled(present::phrases(parts), played.evidence);
}

Text headlineOf(const Explanation& explanation)
{
    const Replay& played = explanation.replay;
    const std::string all = present::countText(played.requests());
    switch (whatIsCounted(explanation)) {
    case Counted::DistinctShapes: {
        const Text counts = present::phrases({Text::plural("%n launches", "%n launch", played.requests()),
            Text::plural("%n distinct shapes", "%n distinct shape", played.misses)});
        const std::size_t processes = explanation.trace->processes.size();
        return processes > 1 ? Text::tr("%1, summed over %2 processes", counts, present::countText(processes)) : counts;
    }
    case Counted::CompiledFiles:
        return Text::tr("Built kernels: %1; distinct descriptors: %2", all, present::countText(played.distinct));
    case Counted::ServedFiles:
        return Text::tr("Simulated: the entries serve %1 of %2 kernels", present::countText(played.hits), all);
    case Counted::OwnKernels: return Text::tr("The model is already compiled: nothing misses");
    case Counted::HitsAndMisses: break;
    }
    return hitRateHeadline(explanation);
}

/// What the source cannot tell, and what to record instead. It may be empty.
Text limitOfSource(const Explanation& explanation)
{
    const CacheType& type = explanation.cacheType();
    if (type.requests == CacheType::Requests::OwnKernels && whatIsCounted(explanation) != Counted::OwnKernels) {
        return {};
    }
    return explanation.trace->hasGivenEntries() && !type.limitWithEntries.empty() ? type.limitWithEntries : type.limit;
}

Text inferredCapacityText(const std::string& capacity, const std::optional<CapacityRange>& fitting)
{
    if (!fitting) {
        return Text::tr("capacity %1 (the default; the log does not state it)", capacity);
    }
    if (fitting->least == fitting->greatest) {
        return Text::tr("capacity %1 (inferred from the outcomes)", capacity);
    }
    return Text::tr("capacity %1 (inferred from the outcomes; %2 is simulated)", fittingText(*fitting), capacity);
}

Text capacityText(const CacheGroup& group)
{
    if (group.isAbsent() && group.capacity.evidence != present::Evidence::Simulated) {
        return Text::tr("this build of the library has no cache");
    }
    const std::string capacity = present::countText(*group.capacity.value);
    switch (group.capacity.evidence) {
    case present::Evidence::Recorded: return Text::tr("capacity %1 (recorded)", capacity);
    case present::Evidence::Inferred: return inferredCapacityText(capacity, group.fitting);
    case present::Evidence::Simulated: break;
    }
    return Text::tr("capacity %1", capacity);
}

std::vector<Text> sizingOf(const CacheGroup& group, const CacheModel& model)
{
    std::vector<Text> parts;
    if (group.capacity.value) {
        parts.push_back(capacityText(group));
    }
    if (group.needed > 0 && !group.isAbsent() && !model.frozen) {
        parts.push_back(Text::tr("a capacity of %1 suffices", present::countText(group.needed)));
    }
    return parts;
}

Text cacheText(const Explanation& explanation)
{
    const CacheModel& model = explanation.model;
    std::vector<Text> parts{rulesText(model.rules)};
    if (model.aging) {
        parts.push_back(Text::tr("aging %1", nameOf(*model.aging)));
    }
    if (model.whenFull != WhenFull::Lru) {
        parts.push_back(Text::tr("policy %1", nameAt(model.whenFull, whenFullNames)));
    }
    if (model.frozen) {
        parts.push_back(Text::tr("precompiled only"));
    }
    const std::uint64_t distinct = explanation.replay.distinct;
    parts.push_back(Text::plural("%n distinct requests", "%n distinct request", distinct));
    if (explanation.groups.size() == 1) {
        std::ranges::move(sizingOf(explanation.groups.front(), model), std::back_inserter(parts));
    }
    return present::phrases(parts);
}

void addCacheFacts(const Explanation& explanation, present::Facts& facts)
{
    if (const std::size_t processes = explanation.trace->processes.size(); processes > 1) {
        facts.push_back({Text::tr("Processes"),
            Text::tr("%1, each with a cache of its own; the counts are sums", present::countText(processes))});
    }
    if (!showsCapacity(explanation) || whatIsCounted(explanation) == Counted::DistinctShapes) {
        return;
    }
    facts.push_back({Text::tr("Cache"), cacheText(explanation)});
    for (std::size_t index = 0; explanation.groups.size() > 1 && index < explanation.groups.size(); ++index) {
        const CacheGroup& group = explanation.groups[index];
        std::vector<Text> parts = sizingOf(group, explanation.model);
        parts.insert(parts.begin(),
            Text::tr(
                "%1 of %2 miss", present::countText(group.counts.misses), present::countText(group.counts.requests())));
        facts.push_back(
            {group.isOfPartitions() ? Text::tr("Partitions") : Text::tr("Primitives"), present::phrases(parts)});
    }
    if (const Reuses& reused = explanation.replay.reused; reused.total() > 0) {
        facts.push_back({Text::tr("Cheap misses"),
            Text::tr("%1 reused a cached kernel, %2 a nested primitive and %3 a stored blob",
                present::countText(reused.kernel), present::countText(reused.nested),
                present::countText(reused.persistent))});
    }
}

void addPaddingFacts(const Explanation& explanation, present::Facts& facts)
{
    constexpr std::size_t mostNamed = 4;
    std::vector<Text> sizes;
    sizes.reserve(explanation.sizes.size());
    for (const IndependentSize& size : explanation.sizes) {
        sizes.push_back(Text::tr("%1 (%2 to %3)", size.name, size.least, size.greatest));
    }
    if (sizes.size() > mostNamed + 1) {
        const std::size_t others = sizes.size() - mostNamed;
        sizes.resize(mostNamed);
        sizes.push_back(Text::tr("and %1 more", present::countText(others)));
    }
    if (!sizes.empty() && explanation.model.rules == RuleSet::Exact) {
        facts.push_back({Text::tr("Independent sizes"), Text::tr("%1; inferred", present::phrases(sizes))});
    }
    if (explanation.extraWork) {
        const Text work = extraWorkText(*explanation.extraWork);
        facts.push_back({Text::tr("Padding adds"),
            explanation.padsRoughly
                ? present::Cell(
                      Text::tr("%1 (a rough estimate: no repeating steps were found)", work), Severity::Warning)
                : present::Cell(work)});
    }
}

void addCaveats(const Explanation& explanation, present::Facts& facts)
{
    const Trace& trace = *explanation.trace;
    constexpr double farLonger = 10;
    if (const double ranMs = std::reduce(trace.executionMs.begin(), trace.executionMs.end());
        ranMs > farLonger * explanation.replay.lostMs) {
        facts.push_back({Text::tr("Executions"),
            Text::tr("%1, far more than the misses cost; hotspots says where that went",
                present::durationText(ranMs * 1e6))});
    }
    if (explanation.replay.approximate > 0) {
        facts.push_back({Text::tr("Nearest entries"),
            {Text::tr("approximate for %1 of the misses, since so many fields vary; hits and misses are exact",
                 present::countText(explanation.replay.approximate)),
                Severity::Warning}});
    }
    if (trace.skippedRows + trace.brokenLines > 0) {
        facts.push_back({Text::tr("Left out"),
            {Text::tr("rows without inputs: %1; broken or cut lines: %2", present::countText(trace.skippedRows),
                 present::countText(trace.brokenLines)),
                trace.brokenLines > 0 ? Severity::Warning : Severity::None}});
    }
}

std::vector<present::KeyFigure> hitRateFigures(const Explanation& explanation)
{
    const Replay& played = explanation.replay;
    const auto requests = static_cast<double>(std::max<std::uint64_t>(played.requests(), 1));
    std::vector<present::KeyFigure> figures{
        {present::countCell(played.requests()), Text::plural("requests", "request", played.requests())},
        {present::shareCell(static_cast<double>(played.hits) / requests), Text::tr("hit rate")},
        {present::countCell(played.misses), Text::plural("misses", "miss", played.misses)}};
    if (explanation.trace->hasTimes) {
        figures.push_back({present::durationCell(played.lostMs * 1e6), Text::tr("lost")});
    }
    return figures;
}

/// The headline's counts become figures, and the page leads with what they come to.
void addVerdict(const Explanation& explanation, present::Report& report)
{
    const Replay& played = explanation.replay;
    switch (whatIsCounted(explanation)) {
    case Counted::HitsAndMisses:
        if (!played.causes.empty()) {
            report.verdict = Text::tr("Worst cause: %1", briefCauseText(explanation, 0));
        } else {
            report.verdict = played.evidence == present::Evidence::Recorded
                ? Text::tr("Nothing missed.")
                : Text::tr("Nothing misses in a simulation.");
        }
        report.figures = hitRateFigures(explanation);
        report.evidence = played.evidence;
        break;
    case Counted::DistinctShapes:
        report.verdict = Text::tr("This source records launches, and not whether any of them missed a cache.");
        report.figures = {
            {present::countCell(played.requests()), Text::plural("launches", "launch", played.requests())},
            {present::countCell(played.misses), Text::plural("distinct shapes", "distinct shape", played.misses)}};
        report.evidence = present::Evidence::Recorded;
        break;
    case Counted::CompiledFiles:
        report.verdict = Text::tr("Largest group: %1", played.causes.empty() ? Text() : causeText(explanation, 0));
        report.figures = {
            {present::countCell(played.requests()), Text::plural("built kernels", "built kernel", played.requests())},
            {present::countCell(played.distinct),
                Text::plural("distinct descriptors", "distinct descriptor", played.distinct)}};
        break;
    case Counted::ServedFiles:
    case Counted::OwnKernels: break;
    }
}

} // namespace

Counted whatIsCounted(const Explanation& explanation)
{
    const Replay& played = explanation.replay;
    const bool hasEntries = explanation.trace->hasGivenEntries();
    switch (explanation.cacheType().requests) {
    case CacheType::Requests::CompiledFiles: return hasEntries ? Counted::ServedFiles : Counted::CompiledFiles;
    case CacheType::Requests::OwnKernels:
        return played.evidence == present::Evidence::Recorded && played.misses == 0 ? Counted::OwnKernels
                                                                                    : Counted::HitsAndMisses;
    case CacheType::Requests::Launches: {
        const ExplainOptions& options = explanation.options;
        const bool supposesCache = hasEntries || options.capacity || options.aging || options.frozen || options.padding;
        return supposesCache ? Counted::HitsAndMisses : Counted::DistinctShapes;
    }
    case CacheType::Requests::Lookups: break;
    }
    return Counted::HitsAndMisses;
}

Text missesHeading(const Explanation& explanation)
{
    switch (whatIsCounted(explanation)) {
    case Counted::DistinctShapes: return Text::tr("New shapes");
    case Counted::CompiledFiles: return Text::tr("Kernels");
    default: return Text::tr("Misses");
    }
}

bool showsCapacity(const Explanation& explanation)
{
    return explanation.cacheType().isOrdered() && whatIsCounted(explanation) != Counted::OwnKernels;
}

present::Report explanationSummary(const Explanation& explanation)
{
    present::Report report{
        headlineOf(explanation), explanation.replay.misses == 0 ? Severity::Success : Severity::None};
    present::Facts& facts = report.facts;
    if (!explanation.replay.causes.empty()) {
        const bool isAboutMisses = whatIsCounted(explanation) == Counted::HitsAndMisses;
        facts.push_back(
            {isAboutMisses ? Text::tr("Worst cause") : Text::tr("Largest group"), causeText(explanation, 0)});
    }
    if (!explanation.fixes.empty()) {
        const Fix& best = explanation.fixes.front();
        const bool isLoss = best.extraWork.timeMs && best.netGainMs() <= 0;
        facts.push_back({isLoss ? Text::tr("No fix pays") : Text::tr("First fix"),
            {Text::tr("%1; %2", fixText(explanation, best), gainText(explanation, best)),
                severityOf(explanation, best)}});
    }
    if (const Text limit = limitOfSource(explanation); !limit.empty()) {
        facts.push_back({Text::tr("Source"), limit});
    }
    addVerdict(explanation, report);
    addCacheFacts(explanation, facts);
    addPaddingFacts(explanation, facts);
    addCaveats(explanation, facts);
    return report;
}

} // namespace ks::caches
