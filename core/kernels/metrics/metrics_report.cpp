#include "core/kernels/metrics/metrics.h"

#include "core/base/strings.h"
#include "core/kernels/sources/program_lines.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

using runtime::MemorySpace;

/// Empty for none, so that the costly lines stand out.
present::Cell countOrNothing(std::uint64_t count)
{
    return present::Cell(count > 0 ? present::roundedCountText(count) : "").sortedBy(count, present::Unit::Count);
}

present::Cell timesIdealCell(const AccessTotals& totals)
{
    if (totals.ideal == 0) {
        return present::Cell().sortedBy(0);
    }
    return present::Cell(present::numberText(totals.timesIdeal(), 3) + "×").sortedBy(totals.timesIdeal());
}

Text accessName(MemorySpace space, runtime::AccessKind kind)
{
    // These are the language's own words, and stay as they are.
    const std::string_view where =
        nameAt(space, std::to_array<std::string_view>({"global", "local", "constant", "image"}));
    switch (kind) {
    case runtime::AccessKind::Load: return Text::tr("Loads, %1", where);
    case runtime::AccessKind::Store: return Text::tr("Stores, %1", where);
    case runtime::AccessKind::Atomic: break;
    }
    return Text::tr("Atomics, %1", where);
}

Text accessText(MemorySpace space, const AccessTotals& totals)
{
    if (totals.requests == 0) {
        return Text::tr("%1 in asynchronous copies", present::bytesText(totals.bytes));
    }
    Text amount =
        Text::tr("%1 in %2 requests", present::bytesText(totals.bytes), present::roundedCountText(totals.requests));
    if (totals.ideal == 0) {
        return amount;
    }
    const std::string cost = present::roundedCountText(totals.cost);
    const std::string ideal = present::roundedCountText(totals.ideal);
    return space == MemorySpace::Local ? Text::tr("%1; %2 passes where %3 would do", amount, cost, ideal)
                                       : Text::tr("%1; %2 sectors where %3 would do", amount, cost, ideal);
}

Text operationsText(const Counters& counters)
{
    std::vector<Text> parts;
    const auto add = [&](const std::string& name, std::uint64_t count) {
        if (count > 0) {
            parts.push_back(Text::of(present::roundedCountText(count) + " " + name));
        }
    };
    add("float", counters.singleOperations);
    add("double", counters.doubleOperations);
    add("int", counters.integerOperations);
    for (const auto& [function, calls] : counters.functions) {
        add(function, calls);
    }
    return present::phrases(parts);
}

present::Facts factsOf(const Counters& counters)
{
    present::Facts facts;
    present::addIfKnown(facts, Text::tr("Operations"), operationsText(counters));
    for (const auto& [key, totals] : counters.accesses) {
        facts.push_back({accessName(key.first, key.second), accessText(key.first, totals)});
    }
    if (counters.branches > 0) {
        facts.push_back({Text::tr("Branches"),
            Text::tr("%1, of which %2 split their warp", present::roundedCountText(counters.branches),
                present::roundedCountText(counters.divergent))});
    }
    facts.push_back({Text::tr("Lanes at work"), present::shareCell(counters.laneUse())});
    return facts;
}

Text footprintText(const Footprints& footprints)
{
    const std::string ofGroups = present::bytesText(footprints.ofGroups);
    if (footprints.least == footprints.most) {
        return Text::tr("%1; %2 if work-groups share nothing", present::bytesText(footprints.most), ofGroups);
    }
    return Text::tr("at most %1; %2 if work-groups share nothing", present::bytesText(footprints.most), ofGroups);
}

Text groupsText(const Metrics& metrics)
{
    const std::string all = present::countText(metrics.groups);
    if (metrics.simulatedGroups == metrics.groups) {
        return Text::tr("all %1 simulated", all);
    }
    const std::string some = present::countText(metrics.simulatedGroups);
    return metrics.partial ? Text::tr("%1 of %2 simulated, and a part of one more", some, all)
                           : Text::tr("%1 of %2 simulated, and their counts scaled up", some, all);
}

std::vector<present::KeyFigure> figuresOf(const Counters& total)
{
    std::vector<present::KeyFigure> figures;
    if (const AccessTotals global = total.in(MemorySpace::Global); global.ideal > 0) {
        figures.push_back({timesIdealCell(global), Text::tr("the sectors needed"),
            Text::tr("Global memory moves in sectors of 32 bytes. At 1, every byte that moves is asked for.")});
    }
    if (const AccessTotals local = total.in(MemorySpace::Local); local.ideal > 0) {
        figures.push_back({timesIdealCell(local), Text::tr("the passes needed"),
            Text::tr("Local memory has 32 banks, and each serves one word in a pass. At 1, there is no conflict.")});
    }
    figures.push_back({present::shareCell(total.laneUse()), Text::tr("of lanes at work"),
        Text::tr("A warp runs 32 work-items in lock step. Those that a branch leaves out are idle.")});
    return figures;
}

present::Table findingsTable(const Metrics& metrics)
{
    return present::TableOf<LineFinding>("findings", Text::tr("Findings"), metrics.findings)
        .link(Text::tr("Where"), [](const LineFinding& finding) { return shortPlace(finding.location); })
        .number(Text::tr("Share"), [](const LineFinding& finding) { return present::shareCell(finding.share); })
        .tip(Text::tr("Of all sectors, passes and instructions. It ranks the findings, and predicts no time."))
        .sentence(Text::tr("Finding"),
            [](const LineFinding& finding) { return present::Cell(finding.message(), finding.severity); })
        .links([](const LineFinding& finding, present::RowLinks& links) {
            if (finding.inner.line > 0) {
                links.file = finding.inner;
            }
        })
        .details([](const LineFinding& finding) {
            return present::Facts{{Text::tr("Finding"), finding.fault}, {Text::tr("Try"), finding.advice}};
        })
        .build(Text::tr("No findings."));
}

present::Table linesTable(std::string name, Text title, std::vector<LineMetrics> lines)
{
    // A terminal leaves out empty columns by itself.
    const bool usesLocal = std::ranges::any_of(
        lines, [](const LineMetrics& line) { return line.counters.in(MemorySpace::Local).cost > 0; });
    const present::Shown local = usesLocal ? present::Shown::Everywhere : present::Shown::InTerminal;
    return present::TableOf<LineMetrics>(std::move(name), std::move(title), std::move(lines))
        .link(Text::tr("Where"),
            [](const LineMetrics& line) {
                return line.location.line > 0 ? present::Cell(shortPlace(line.location))
                                              : present::Cell(Text::tr("no line"), Severity::Note);
            })
        .number(Text::tr("Sectors"),
            [](const LineMetrics& line) { return countOrNothing(line.counters.in(MemorySpace::Global).cost); })
        .cost()
        .number(Text::tr("Of ideal"),
            [](const LineMetrics& line) { return timesIdealCell(line.counters.in(MemorySpace::Global)); })
        .number(Text::tr("Passes"),
            [](const LineMetrics& line) { return countOrNothing(line.counters.in(MemorySpace::Local).cost); })
        .shown(local)
        .cost()
        .number(Text::tr("Conflicts"),
            [](const LineMetrics& line) { return timesIdealCell(line.counters.in(MemorySpace::Local)); })
        .shown(local)
        .number(
            Text::tr("FLOPs"), [](const LineMetrics& line) { return countOrNothing(line.counters.floatOperations()); })
        .cost()
        .number(Text::tr("Instructions"),
            [](const LineMetrics& line) { return countOrNothing(line.counters.instructions); })
        .cost()
        .tip(Text::tr("Of the simulator's intermediate code, once for each warp"))
        .number(Text::tr("Divergent"), [](const LineMetrics& line) { return countOrNothing(line.counters.divergent); })
        .summed()
        .number(Text::tr("Lanes"), [](const LineMetrics& line) { return present::shareCell(line.counters.laneUse()); })
        .code(Text::tr("Source line"), &LineMetrics::text)
        .links([](const LineMetrics& line, present::RowLinks& links) {
            if (line.location.line > 0) {
                links.file = line.location;
            }
        })
        .details([](const LineMetrics& line) { return factsOf(line.counters); })
        .build();
}

text::JsonOut fileJson(const SourceLocation& location)
{
    return location.line > 0 ? text::JsonOut(location.path) : text::JsonOut();
}

text::JsonOut linesJson(const std::vector<LineMetrics>& lines)
{
    text::JsonOut list = text::JsonOut::array();
    for (const LineMetrics& line : lines) {
        list.push_back({{"file", fileJson(line.location)}, {"line", line.location.line}});
        list.back().update(toJson(line.counters));
    }
    return list;
}

text::JsonOut totalJson(const Metrics& metrics)
{
    if (metrics.partial) {
        return nullptr;
    }
    const auto& [least, most, ofGroups] = metrics.footprints;
    text::JsonOut total = toJson(metrics.total);
    total["footprint"] = least == most ? text::JsonOut(least) : text::JsonOut();
    total.update({{"footprint_at_least", least}, {"footprint_at_most", most}, {"group_footprints", ofGroups}});
    return total;
}

} // namespace

Text modelText(const Metrics& metrics)
{
    return Text::tr("%1, with warps of %2 and NVIDIA's rules for sectors and banks; it predicts no time",
        metrics.simulator, runtime::warpWidth);
}

present::Report report(const Metrics& metrics)
{
    present::Report shown{Text::tr("No line of %1 wastes sectors, passes or lanes enough to name", metrics.kernel),
        metrics.cautions.empty() ? Severity::Success : Severity::None};
    if (!metrics.findings.empty()) {
        const LineFinding& first = metrics.findings.front();
        if (std::ranges::count(metrics.findings, Severity::Warning, &LineFinding::severity) > 0) {
            shown = {first.fault, Severity::Warning};
        } else {
            shown = {Text::tr("Only minor findings. %1", first.fault)};
        }
        shown.facts.push_back({Text::tr("Try"), first.advice});
    }
    shown.evidence = present::Evidence::Simulated;
    shown.figures = figuresOf(metrics.total);
    for (const Text& caution : metrics.cautions) {
        shown.facts.push_back({Text::tr("Caution"), {caution, Severity::Warning}});
    }
    shown.facts.insert(shown.facts.end(),
        {{Text::tr("Model"), modelText(metrics)}, {Text::tr("Kernel"), metrics.launch},
            {Text::tr("Work-groups"), groupsText(metrics)}});
    if (!metrics.partial) {
        std::ranges::move(factsOf(metrics.total), std::back_inserter(shown.facts));
        shown.facts.push_back({Text::tr("Footprint"), footprintText(metrics.footprints)});
    }
    shown.tables = {findingsTable(metrics), linesTable("lines", Text::tr("Lines"), metrics.lines)};
    if (!std::ranges::equal(metrics.lines, metrics.innerLines, {}, &LineMetrics::location, &LineMetrics::location)) {
        shown.tables.push_back(linesTable("inner", Text::tr("With helpers' lines"), metrics.innerLines));
    }
    shown.leadingTable = metrics.findings.empty() ? shown.tables.back().name : "findings";
    return shown;
}

text::JsonOut toJson(const Metrics& metrics)
{
    constexpr auto kinds = std::to_array<std::string_view>(
        {"uncoalesced", "bank_conflict", "divergence", "reloaded", "partial_warps", "contended"});
    text::JsonOut findings = text::JsonOut::array();
    for (const LineFinding& each : metrics.findings) {
        findings.push_back({{"kind", nameAt(each.kind, kinds)}, {"file", fileJson(each.location)},
            {"line", each.location.line}, {"message", each.message().english()}, {"severity", nameOf(each.severity)},
            {"inner_file", fileJson(each.inner)}, {"inner_line", each.inner.line}, {"buffer", each.buffer},
            {"excess", each.excess}, {"share", each.share}});
    }
    text::JsonOut cautions = text::JsonOut::array();
    std::ranges::transform(metrics.cautions, std::back_inserter(cautions), &Text::english);
    return {{"kernel", metrics.kernel}, {"evidence", "simulated"}, {"model", modelText(metrics).english()},
        {"optimised", metrics.optimised}, {"groups", metrics.groups}, {"simulated_groups", metrics.simulatedGroups},
        {"partial", metrics.partial}, {"cautions", std::move(cautions)}, {"findings", std::move(findings)},
        {"total", totalJson(metrics)}, {"lines", linesJson(metrics.lines)},
        {"inner_lines", linesJson(metrics.innerLines)}};
}

Problems diagnosticsOf(const Metrics& metrics)
{
    Problems problems;
    for (const LineFinding& finding : metrics.findings) {
        problems.push_back({finding.severity, finding.message(), finding.location});
        if (finding.inner != finding.location) {
            problems.push_back({finding.severity, finding.message(), finding.inner});
        }
    }
    return problems;
}

} // namespace ks::kernels
