#include "core/caches/compiles/compile_report.h"

#include "core/artifacts/triton/triton_report.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/caches/compiles/compile_text.h"
#include "core/present/units.h"

#include <algorithm>

namespace ks::caches {
namespace {

Text withCompileTime(const Text& what, const CompileCost& cost)
{
    return cost.timeMs ? Text::tr("%1 (%2)", what, present::durationText(*cost.timeMs * 1e6)) : what;
}

bool restsOnWarningAlone(const CompileAnswer& answer)
{
    return std::ranges::any_of(answer.compiles->compilations,
        [](const Compilation& each) { return each.isInferred && each.reason().cause != CompileCause::FirstUse; });
}

Text compileCountsText(const CompileAnswer& answer)
{
    const Text all = withCompileTime(Text::plural("%n compiles", "%n compile", answer.total.count), answer.total);
    const Text again = answer.has(Compiler::Dynamo)
        ? Text::plural("%n recompiles", "%n recompile", answer.again.count)
        : Text::plural("%n further variants", "%n further variant", answer.again.count);
    return Text::tr("%1, of which %2", all, withCompileTime(again, answer.again));
}

Text fallbackVerdict(const CompileAnswer& answer)
{
    const bool leadsGroups = !answer.groups.empty() && answer.fallbackOf(answer.groups.front().function)
        && answer.again.count > 0 && answer.firstOf(answer.groups.front()).reason().cause != CompileCause::FirstUse;
    const Fallback& fallback = leadsGroups ? *answer.fallbackOf(answer.groups.front().function)
                                           : answer.compiles->fallbacks[answer.fallbacks.front()];
    std::vector<Text> parts{fallbackText(answer, fallback)};
    if (leadsGroups || !fallback.reasons.empty()) {
        parts.push_back(Text::tr("The cause: %1.",
            leadsGroups ? causeText(answer, answer.groups.front()) : reasonText(fallback.reasons.front())));
    }
    return present::sentences(parts);
}

Text compilesVerdict(const CompileAnswer& answer)
{
    if (!answer.fallbacks.empty()) {
        return fallbackVerdict(answer);
    }
    if (answer.again.count == 0) {
        return Text::tr("Nothing was compiled again.");
    }
    const CompileGroup& worst = answer.groups.front();
    const std::string name = distinctNameOf(*answer.compiles, worst.function);
    const Text cause = causeText(answer, worst);
    if (answer.functionOf(worst).compiler == Compiler::Triton) {
        return Text::plural("%n variants of %1 exist only because %2.", "%n variant of %1 exists only because %2.",
            worst.cost.count, name, cause);
    }
    std::uint64_t recompiles = 0;
    for (const CompileGroup& group : answer.groups) {
        const bool isFirst = answer.firstOf(group).reason().cause == CompileCause::FirstUse;
        recompiles += group.function == worst.function && !isFirst ? group.cost.count : 0;
    }
    if (recompiles > worst.cost.count) {
        return Text::tr("%1 recompiled %2 times, %3 of them as %4.", name, present::countText(recompiles),
            present::countText(worst.cost.count), cause);
    }
    return worst.cost.timeMs
        ? Text::plural("%1 recompiled %n times, for %3, as %2.", "%1 recompiled once, for %3, as %2.", worst.cost.count,
              name, cause, present::durationText(*worst.cost.timeMs * 1e6))
        : Text::plural("%1 recompiled %n times, as %2.", "%1 recompiled once, as %2.", worst.cost.count, name, cause);
}

Text fixWithCountsText(const CompileAnswer& answer, const CompileFix& fix)
{
    if (!fix.missesAfter) {
        return fixText(answer, fix);
    }
    const std::string now = present::countText(answer.total.count);
    const std::string after = present::countText(*fix.missesAfter);
    // Triton folds a constant into its operations, so a fix may also end variants that are counted under another cause.
    return answer.functionOf(fix).compiler == Compiler::Triton
        ? Text::tr("%1; compiles: %2 now, about %3 after", fixText(answer, fix), now, after)
        : Text::tr("%1; compiles: %2 now, at least %3 after", fixText(answer, fix), now, after);
}

/// That of the function which the verdict is about, if it has hit its limit.
void addFirstFix(const CompileAnswer& answer, present::Facts& facts)
{
    auto fix = std::ranges::find_if(answer.fixes, [&](const CompileFix& each) {
        return !answer.fallbacks.empty() && !answer.groups.empty()
            && each.functions.contains(answer.groups.front().function);
    });
    if (fix == answer.fixes.end()) {
        fix = answer.fixes.begin();
    }
    if (answer.again.count > 0) {
        const CompileGroup& worst = answer.groups.front();
        present::addIfKnown(
            facts, Text::tr("Advice"), adviceText(answer.firstOf(worst).reason(), answer.functionOf(worst)));
    }
    if (fix == answer.fixes.end()) {
        return;
    }
    facts.push_back({Text::tr("First fix"), fixWithCountsText(answer, *fix)});
    present::addIfKnown(facts, Text::tr("Edit"), joined(editOf(answer, *fix), "; "));
    present::addIfKnown(facts, Text::tr("Or set"), shellAssignments(fix->environment));
    present::addIfKnown(facts, Text::tr("Caution"), cautionText(answer, *fix));
}

void addSourceFacts(const CompileAnswer& answer, present::Facts& facts)
{
    const Compiles& compiles = *answer.compiles;
    if (compiles.processes.size() > 1) {
        facts.push_back({Text::tr("Processes"),
            Text::tr("%1, each with a cache of its own; the counts are sums",
                present::countText(compiles.processes.size()))});
    }
    if (const auto failed =
            std::ranges::count_if(compiles.compilations, [](const Compilation& each) { return !each.failure.empty(); });
        failed > 0) {
        const auto first =
            std::ranges::find_if(compiles.compilations, [](const Compilation& each) { return !each.failure.empty(); });
        facts.push_back({Text::tr("Failed"),
            {Text::plural("%n compiles, the first of %1: %2", "%n compile, of %1: %2",
                 static_cast<std::uint64_t>(failed), compiles.functions[first->function].name, first->failure),
                Severity::Warning}});
    }
    if (restsOnWarningAlone(answer)) {
        facts.push_back({Text::tr("Record next"),
            Text::tr("Only the limit's warning is logged, so the limit stands for the count, and its last reason for "
                     "the cause. Record with TORCH_TRACE=DIR.")});
    } else if (!std::ranges::all_of(compiles.processes, &CompilingProcess::isTraced)) {
        facts.push_back({Text::tr("Record next"),
            Text::tr("This log has no times, and no function that was compiled only once. A trace has both: record "
                     "with TORCH_TRACE=DIR (PyTorch 2.5 or later).")});
    }
    if (compiles.relocatedPacks > 0) {
        facts.push_back({Text::tr("Relocated"), artifacts::relocationText(compiles.relocatedPacks)});
    }
    if (answer.total.estimatedMs) {
        facts.push_back({Text::tr("Time"),
            Text::tr("about %1 in all, estimated from the files' times",
                present::durationText(*answer.total.estimatedMs * 1e6))});
    }
    facts.push_back({Text::tr("Source"),
        answer.has(Compiler::Dynamo) ? Text::tr("torch.compile records no hits, so there is no hit rate.")
                                     : Text::tr("Each pack is a compile at some time. Its cause is inferred from how "
                                                "its files differ; hits and callers are not recorded.")});
}

std::vector<present::KeyFigure> compileFigures(const CompileAnswer& answer)
{
    std::vector<present::KeyFigure> figures{
        {present::countCell(answer.total.count), Text::plural("compiles", "compile", answer.total.count)},
        {present::countCell(answer.again.count),
            answer.has(Compiler::Dynamo) ? Text::tr("of them again") : Text::tr("of them further variants")}};
    if (answer.again.timeMs) {
        figures.push_back({present::durationCell(*answer.again.timeMs * 1e6), Text::tr("recompiling"),
            Text::tr("Without the first compiles, which include one-off work")});
    }
    if (!answer.fallbacks.empty()) {
        figures.push_back({{present::countText(answer.fallbacks.size()), Severity::Warning}, Text::tr("at the limit")});
    }
    return figures;
}

} // namespace

present::Report compileSummary(const CompileAnswer& answer)
{
    const present::Evidence evidence =
        restsOnWarningAlone(answer) ? present::Evidence::Inferred : present::Evidence::Recorded;
    present::Report report{.headline = present::labelled(compileCountsText(answer), evidence),
        .figures = compileFigures(answer),
        .verdict = compilesVerdict(answer),
        .evidence = evidence};
    if (!answer.fallbacks.empty()) {
        report.severity = Severity::Warning;
    }
    report.facts.push_back({Text::tr("Verdict"), report.verdict});
    if (answer.fallbacks.size() > 1) {
        const auto nameOfFallback = [&](std::size_t index) {
            return distinctNameOf(*answer.compiles, answer.compiles->fallbacks[index].function);
        };
        report.facts.push_back({Text::tr("At the limit"),
            {abridged(joined(answer.fallbacks, ", ", nameOfFallback), 300), Severity::Warning}});
    }
    addFirstFix(answer, report.facts);
    addSourceFacts(answer, report.facts);
    return report;
}

} // namespace ks::caches
