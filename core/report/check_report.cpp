#include "core/report/check_report.h"

#include "core/base/strings.h"
#include "core/report/row_links.h"
#include "core/report/units.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

std::string placesText(const Finding& finding)
{
    return joined(finding.places, ", ",
        [](const Place& place) { return Path(place.path).filename().native() + ":" + std::to_string(place.line); });
}

Text adviceOn(FindingKind kind)
{
    switch (kind) {
    case FindingKind::InvalidRead:
    case FindingKind::InvalidWrite: return Text::tr("Check the index, and the global size against the buffer's count.");
    case FindingKind::DataRace: return Text::tr("Two work-items use one address with no barrier between them.");
    case FindingKind::Uninitialised:
        return Text::tr("A variable or local memory is read before it is set, on some path.");
    case FindingKind::Divergence: return Text::tr("Every work-item of a group must reach the same barrier.");
    case FindingKind::Other: break;
    }
    return {};
}

Facts detailsOf(const Finding& finding)
{
    Facts facts{{Text::tr("Finding"), finding.message}, {Text::tr("Times"), countText(finding.count)}};
    addIfKnown(facts, Text::tr("Where"), placesText(finding));
    addIfKnown(facts, Text::tr("Line"), finding.sourceLine);
    addIfKnown(facts, Text::tr("Kernel"), finding.kernel);
    addIfKnown(facts, Text::tr("First seen"), finding.firstSeen);
    addIfKnown(facts, Text::tr("Advice"), adviceOn(finding.kind));
    return facts;
}

} // namespace

Report checkReport(const CheckResult& result)
{
    const std::size_t count = result.findings.size();
    Report report{
        Text::tr("Oclgrind finds no fault in %1", result.kernel), result.limits.empty() ? Tone::Good : Tone::Plain};
    if (count > 0) {
        report = {
            byCount(count, Text::tr("1 fault in %1", result.kernel), Text::tr("%1 faults in %2", count, result.kernel)),
            Tone::Bad};
        addIfKnown(report.facts, Text::tr("Advice"), adviceOn(result.findings.front().kind));
    } else {
        report.facts = {{Text::tr("Looked for"),
            Text::tr("bad reads and writes, data races, divergent barriers and uninitialised values")}};
    }
    addIfKnown(report.facts, Text::tr("Caution"), {clauses(result.limits), Tone::Warning});
    report.tables.push_back(TableOf<Finding>("findings", Text::tr("Findings"), result.findings)
            .words(Text::tr("Where"), placesText)
            .number(Text::tr("Times"), &Finding::count)
            .sentence(Text::tr("Finding"), &Finding::message)
            .words(Text::tr("First seen"), &Finding::firstSeen)
            .links([](const Finding& finding, RowLinks& links) {
                if (!finding.places.empty()) {
                    links.file = finding.places.front();
                }
            })
            .details(detailsOf)
            .build(Text::tr("No findings.")));
    return report;
}

JsonOut toJson(const CheckResult& result)
{
    constexpr auto kinds = std::to_array<std::string_view>(
        {"invalid_read", "invalid_write", "data_race", "uninitialised", "divergence", "other"});
    JsonOut findings = JsonOut::array();
    for (const Finding& finding : result.findings) {
        JsonOut places = JsonOut::array();
        for (const Place& place : finding.places) {
            places.push_back({{"file", place.path}, {"line", place.line}, {"column", place.column}});
        }
        const Place first = finding.places.empty() ? Place() : finding.places.front();
        findings.push_back({{"kind", nameAt(finding.kind, kinds)}, {"file", first.path}, {"line", first.line},
            {"count", finding.count}, {"message", finding.message}, {"kernel", finding.kernel},
            {"first_seen", finding.firstSeen}, {"places", std::move(places)}});
    }
    JsonOut limits = JsonOut::array();
    std::ranges::transform(result.limits, std::back_inserter(limits), &Text::english);
    return {{"findings", std::move(findings)}, {"limits", std::move(limits)}};
}

Problems diagnosticsOf(const CheckResult& result)
{
    Problems problems;
    for (const Finding& finding : result.findings) {
        for (const Place& place : finding.places) {
            problems.push_back({Severity::Error, Text::of(finding.message), place});
        }
    }
    return problems;
}

} // namespace ks
