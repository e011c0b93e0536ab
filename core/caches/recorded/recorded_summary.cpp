#include "core/caches/recorded/recorded_summary.h"

#include "core/base/strings.h"
#include "core/caches/recorded/recorded_text.h"
#include "core/present/units.h"
#include "core/profiles/ascend/read_profile.h"
#include <QDateTime>
#include <algorithm>
#include <map>
#include <numeric>

namespace ks::caches {

namespace {

/// A profile may have the host's launches, and not the operator calls around them.
bool lacksOperatorCalls(const RecordedAnswer& answer)
{
    return answer.cache == RecordedCache::None && answer.total.paths
        && answer.total.paths->at(static_cast<std::size_t>(profiles::KernelPath::Aclnn)) > 0;
}

Text withCost(const Text& what, std::optional<double> timeNs)
{
    return timeNs.value_or(0) > 0 ? Text::tr("%1 (%2)", what, present::durationText(*timeNs)) : what;
}

Text compilesText(const CompileCounts& compiles)
{
    const Text counted = withCost(Text::plural("%n compiles", "%n compile", compiles.count), compiles.timeNs);
    return compiles.isExact ? counted : Text::tr("at least %1", counted);
}

Text unservedText(const RecordedAnswer& answer)
{
    return withCost(answer.requests ? Text::plural("%1 of %n aclnn calls unserved", "%1 of %n aclnn call unserved",
                                          *answer.requests, present::countText(answer.misses))
                                    : Text::plural("%n aclnn calls unserved", "%n aclnn call unserved", answer.misses),
        answer.timeNs);
}

Text countsText(const RecordedAnswer& answer)
{
    std::vector<Text> parts;
    if (answer.compiles() > 0) {
        parts.push_back(compilesText(*answer.total.compiles));
    } else if (answer.total.compiles) {
        parts.push_back(Text::tr("no operator compile"));
    }
    if (answer.cache == RecordedCache::Aclnn) {
        parts.push_back(unservedText(answer));
    } else if (answer.cache == RecordedCache::Aclop) {
        parts.push_back(Text::plural("%n aclop calls", "%n aclop call", answer.requests.value_or(0)));
    } else if (answer.cache == RecordedCache::None) {
        parts.push_back(Text::tr("no call of aclnn or aclop"));
    }
    return present::labelled(present::clauses(parts), present::Evidence::Recorded);
}

/// Of the recording's length: the time of the unserved calls that a fix could save.
std::optional<double> unservedShare(const RecordedAnswer& answer)
{
    if (answer.lengthNs <= 0 || !answer.timeNs) {
        return std::nullopt;
    }
    return std::clamp((*answer.timeNs - answer.loadingNs) / answer.lengthNs, 0.0, 1.0);
}

Text harmlessVerdict(const RecordedAnswer& answer)
{
    Text why = answer.cache == RecordedCache::None ? Text::tr("No operator cache was asked.")
                                                   : Text::tr("The cache is not the trouble: it served every call.");
    if (answer.misses > 0) {
        why = answer.loadingNs > 0
            ? Text::tr(
                  "The cache is not the trouble: once the libraries are loaded, unserved calls take %1 of the time.",
                  present::percentText(*unservedShare(answer)))
            : Text::tr("The cache is not the trouble: unserved calls take %1 of the time.",
                  present::percentText(*unservedShare(answer)));
    }
    return answer.split ? present::sentences({why, profiles::boundText(*answer.split)}) : why;
}

/// "Select compiled 4 times, for 5.03 s.", of the operator that cost the most, behind the whole time if others compiled
/// too.
Text compileTimeText(const RecordedAnswer& answer)
{
    const CompileCounts& all = *answer.total.compiles;
    Text whole = Text::tr("Compiling took %1.", present::durationText(all.timeNs.value_or(0)));
    std::map<std::string_view, std::pair<double, std::uint64_t>> timesAndCounts;
    for (const RecordedProcess& process : answer.records->processes) {
        if (!process.counts.compiles) {
            continue;
        }
        for (const Compile& compile : process.counts.compiles->kernels) {
            if (!compile.kernel.empty()) {
                auto& [timeNs, count] = timesAndCounts[process.names[process.calls[compile.call].api]];
                timeNs += compile.timeNs.value_or(0);
                ++count;
            }
        }
    }
    if (timesAndCounts.empty()) {
        return whole;
    }
    const auto& [name, cost] =
        *std::ranges::max_element(timesAndCounts, {}, [](const auto& each) { return each.second; });
    const Text costliest = Text::plural("%1 compiled %n times, for %2.", "%1 compiled once, for %2.", cost.second, name,
        present::durationText(cost.first));
    return cost.second == all.count ? costliest : present::sentences({whole, costliest});
}

Text compileVerdict(const RecordedAnswer& answer)
{
    const CompileCounts& compiles = *answer.total.compiles;
    if (!answer.variants.empty() && !compiles.timeNs) {
        const Variants& largest = answer.variants.front();
        if (largest.count == 1) {
            return Text::tr("Each operator was compiled once.");
        }
        // A model has a few shapes for each operator. An input that keeps changing gives it dozens.
        constexpr std::uint64_t dozens = 24;
        const std::string count = present::countText(largest.count);
        const std::string all = present::countText(answer.records->jitPacks.size());
        return largest.count >= dozens && 2 * largest.count > answer.records->jitPacks.size()
            ? Text::tr("%1 keeps compiling: %2 of the %3 kernels are its variants.", largest.opType, count, all)
            : Text::tr("%1 has the most variants: %2 of the %3 kernels.", largest.opType, count, all);
    }

    if (!compiles.timeNs) {
        return Text::tr("The JIT compiler ran.");
    }
    return compiles.isExact ? compileTimeText(answer)
                            : Text::tr("Compiling took at least %1.", present::durationText(*compiles.timeNs));
}

Text verdictOf(const RecordedAnswer& answer)
{
    if (answer.logged.froze) {
        return Text::plural(
            "The aclnn cache filled up and takes no more, so what came later is never served: %n calls missed since.",
            "The aclnn cache filled up and takes no more, so what came later is never served: %n call missed since.",
            answer.logged.missesWhenFull);
    }
    if (answer.compiles() > 0) {
        return compileVerdict(answer);
    }
    if (lacksOperatorCalls(answer)) {
        return Text::tr("Kernels of aclnn ran, but no call of it is recorded, so this profile cannot tell whether the "
                        "cache served them.");
    }
    if (isCacheHarmless(answer)) {
        return harmlessVerdict(answer);
    }
    const Text worst = Text::tr("Worst cause: %1", causeText(answer, answer.causes.front()));
    const auto share = unservedShare(answer);
    return share
        ? present::sentences(
              {Text::tr("Unserved calls take %1 of the time, on the host.", present::percentText(*share)), worst})
        : worst;
}

std::vector<present::KeyFigure> figuresOf(const RecordedAnswer& answer)
{
    std::vector<present::KeyFigure> figures;
    if (const auto& compiles = answer.total.compiles) {
        figures.push_back({present::countCell(compiles->count),
            compiles->isExact ? Text::plural("compiles", "compile", compiles->count) : Text::tr("compile or more")});
        if (compiles->count > 0 && compiles->timeNs) {
            figures.push_back({present::durationCell(*compiles->timeNs), Text::tr("compiling")});
        }
    }
    if (answer.cache == RecordedCache::Jit && !answer.variants.empty()) {
        figures.push_back({present::countCell(answer.variants.size()),
            Text::plural("operators", "operator", answer.variants.size())});
    }
    if (answer.cache == RecordedCache::Aclnn) {
        figures.push_back({present::countCell(answer.misses),
            answer.requests ? Text::plural("of %n calls unserved", "of %n call unserved", *answer.requests)
                            : Text::tr("calls unserved"),
            Text::tr("Calls of aclnn that the cache did not serve. They cost time on the host, and compile nothing")});
        if (answer.misses > 0 && answer.timeNs) {
            figures.push_back({present::durationCell(*answer.timeNs), Text::tr("spent on them")});
        }
    }
    return figures;
}

Text whatToRecord(const RecordedAnswer& answer)
{
    const auto& processes = answer.records->profile.processes;
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(processes, [&](const profiles::ProcessPtr& each) { return holds(*each); });
    };
    const Text log = Text::tr("A log with ASCEND_MODULE_LOG_LEVEL=OP=1 names the argument that differs.");
    if (answer.cache == RecordedCache::Jit || answer.cache == RecordedCache::Aclop) {
        const bool showsShapes = !processes.empty() && !any([](const auto& each) {
            return !each.hasShapes() || each.hostCalls == profiles::HostCalls::Totals;
        });
        return answer.countOf(MissCause::Unknown) > 0 && !showsShapes
            ? Text::tr("To see which shapes change, record a log with ASCEND_GLOBAL_LOG_LEVEL=1, "
                       "or a Level1 profile of three steps.")
            : Text();
    }
    if (lacksOperatorCalls(answer)) {
        return profiles::howToRecordLevelOne();
    }
    if (answer.countOf(MissCause::Unknown) == 0) {
        return answer.countOf(MissCause::SameShapes) > 0 ? log : Text();
    }
    if (processes.empty()) {
        return Text::tr("This log lacks arguments and hits. Record it with ASCEND_MODULE_LOG_LEVEL=OP=1.");
    }
    if (any([](const auto& each) { return each.hostCalls == profiles::HostCalls::Totals; })) {
        return Text::tr(
            "The API table has only totals. With the timeline or the database, each call is tied to its shapes.");
    }
    if (any([](const auto& each) { return !each.hasShapes(); })) {
        return present::sentences({Text::tr("Shapes are not recorded."), profiles::howToRecordLevelOne()});
    }
    constexpr std::size_t enoughSteps = 3;
    return any([](const auto& each) { return each.steps.size() < enoughSteps; })
        ? present::sentences(
              {Text::tr("Profile three steps or more, to tell changing shapes from a model's layers."), log})
        : log;
}

void addPathFacts(const RecordedAnswer& answer, present::Facts& facts)
{
    if (!answer.total.paths) {
        return;
    }
    const auto& paths = *answer.total.paths;
    std::vector<Text> parts;
    for (std::size_t path = 0; path < paths.size(); ++path) {
        if (paths.at(path) > 0) {
            parts.push_back(
                Text::of(present::countText(paths.at(path)) + " " + std::string(profiles::kernelPathNames.at(path))));
        }
    }
    Text all = present::phrases(parts);
    if (const std::uint64_t graph = paths.at(static_cast<std::size_t>(profiles::KernelPath::Graph)); graph > 0) {
        const double share = static_cast<double>(graph) / std::accumulate(paths.begin(), paths.end(), 0.0);
        all = Text::tr(
            "%1; the %2 in graphs ask no cache, so the figures leave them out", all, present::percentText(share));
    }
    facts.push_back({Text::tr("Kernels by path"), all});
}

void addProfileFacts(const RecordedAnswer& answer, present::Facts& facts)
{
    if (answer.loadingNs > 0) {
        facts.push_back({Text::tr("First calls"),
            Text::tr("%1 went to first calls, which probably loaded libraries; no fix applies to that",
                present::durationText(answer.loadingNs))});
    }
    if (answer.total.aclnn) {
        const auto always = std::ranges::count_if(answer.total.aclnn->apis,
            [](const auto& api) { return api.second.calls > 1 && api.second.unserved >= api.second.calls; });
        if (always > 0) {
            facts.push_back({Text::tr("Never served"),
                Text::plural("%n APIs prepare every call. They may be never cached, or have a cache of their own, so "
                             "the count is an upper bound on misses.",
                    "%n API prepares every call. It may be never cached, or have a cache of its own, so the count is "
                    "an upper bound on misses.",
                    static_cast<std::uint64_t>(always))});
        }
    }
    addPathFacts(answer, facts);
    double modelLoadNs = 0;
    for (const profiles::ProcessPtr& process : answer.records->profile.processes) {
        for (const profiles::ApiTotal& total : process->apiTotals) {
            modelLoadNs += total.name == "ModelLoad" ? static_cast<double>(total.total) : 0;
        }
    }
    if (modelLoadNs > 0) {
        facts.push_back({Text::tr("Graphs"),
            Text::tr(
                "%1 of ModelLoad is probably of models loaded earlier. It is no compile, and no time of these steps.",
                present::durationText(modelLoadNs))});
    }
    facts.push_back({Text::tr("Source"),
        answer.compiles() > 0 ? Text::tr("An opCompile of 1 ms or more counts as a compile. A thread that lost its CPU "
                                         "could fake a short one.")
                              : Text::tr("A profile covers only its own steps, usually after the warm-up, and shows no "
                                         "compile of a graph or of Triton.")});
    if (answer.records->profile.isPartial) {
        facts.insert(facts.begin(),
            {Text::tr("Caution"),
                {Text::tr("Part of this profile is cut or damaged, so its figures may be too low."),
                    Severity::Warning}});
    }
}

void addLogFacts(const RecordedAnswer& answer, present::Facts& facts)
{
    const LoggedCache& logged = answer.logged;
    std::vector<Text> parts;
    if (logged.capacity) {
        parts.push_back(Text::tr("capacity %1 (recorded)", present::countText(*logged.capacity)));
    }
    if (logged.needed > 0) {
        parts.push_back(Text::plural(
            "%n different calls on the busiest thread", "%n different call on the busiest thread", logged.needed));
    }
    if (logged.dropped) {
        parts.push_back(Text::tr("it was full, and dropped entries"));
    }
    present::addIfKnown(facts, Text::tr("Cache"), present::phrases(parts));
    if (logged.oversizedKeys + logged.hashConflicts > 0) {
        facts.push_back({Text::tr("Refused"),
            Text::tr("keys too long to cache: %1; hash conflicts: %2", present::countText(logged.oversizedKeys),
                present::countText(logged.hashConflicts))});
    }
    if (answer.total.aclopCalls.value_or(0) > 0) {
        facts.push_back({Text::tr("Also"),
            Text::plural("%n aclop calls, which AscendCL's rules (--rules ascendcl) explain",
                "%n aclop call, which AscendCL's rules (--rules ascendcl) explain", *answer.total.aclopCalls)});
    }
}

void addFolderFacts(const RecordedAnswer& answer, present::Facts& facts)
{
    if (const auto times = compileTimesOf(answer.records->jitPacks)) {
        const auto spelled = [](std::int64_t timeNs) {
            return QDateTime::fromMSecsSinceEpoch(timeNs / 1'000'000)
                .toString(QStringLiteral("yyyy-MM-dd HH:mm:ss"))
                .toStdString();
        };
        facts.push_back({Text::tr("Written"),
            Text::tr("from %1 to %2, by the files' times", spelled(times->first), spelled(times->second))});
    }
    facts.push_back({Text::tr("Source"),
        Text::tr("Each pack is a kernel that was compiled at some time. Its name gives the operator, and nothing gives "
                 "its shapes.")});
}

} // namespace

bool isCacheHarmless(const RecordedAnswer& answer)
{
    constexpr double leastTrouble = 0.05;
    return answer.compiles() == 0 && !lacksOperatorCalls(answer)
        && (answer.misses == 0 || unservedShare(answer).value_or(1) < leastTrouble);
}

present::Report recordedSummary(const RecordedAnswer& answer)
{
    const bool isWhole = !answer.records->profile.isPartial;
    present::Report report{.headline = countsText(answer),
        .severity = isWhole ? Severity::None : Severity::Warning,
        .figures = figuresOf(answer),
        .verdict = verdictOf(answer),
        .evidence = present::Evidence::Recorded};
    if (isWhole && answer.misses == 0 && isCacheHarmless(answer)) {
        report.severity = Severity::Success;
    }
    present::Facts& facts = report.facts;
    facts.push_back({Text::tr("Verdict"), report.verdict});
    if (!answer.fixes.empty()) {
        facts.push_back({Text::tr("First fix"), answer.fixes.front().text});
    }
    present::addIfKnown(facts, Text::tr("Record next"), whatToRecord(answer));
    if (const std::size_t processes = answer.records->processes.size(); processes > 1) {
        facts.push_back({Text::tr("Processes"),
            Text::tr("%1, each with a cache of its own; the counts are sums", present::countText(processes))});
    }
    if (answer.isOfProfile()) {
        addProfileFacts(answer, facts);
    } else {
        addLogFacts(answer, facts);
    }
    if (!answer.variants.empty()) {
        addFolderFacts(answer, facts);
    }
    return report;
}

} // namespace ks::caches
