#include "core/kernels/verify/check_report.h"

#include "core/base/strings.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::string placesText(const Finding& finding)
{
    return joined(finding.locations, ", ", [](const SourceLocation& location) {
        return location.path.fileName().utf8() + ":" + std::to_string(location.line);
    });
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

present::Facts detailsOf(const Finding& finding)
{
    present::Facts facts{
        {Text::tr("Finding"), finding.message}, {Text::tr("Times"), present::countText(finding.count)}};
    present::addIfKnown(facts, Text::tr("Where"), placesText(finding));
    present::addIfKnown(facts, Text::tr("Line"), finding.sourceLine);
    present::addIfKnown(facts, Text::tr("Kernel"), finding.kernel);
    present::addIfKnown(facts, Text::tr("First seen"), finding.firstSeen);
    present::addIfKnown(facts, Text::tr("Advice"), adviceOn(finding.kind));
    return facts;
}

} // namespace

present::Report checkReport(const CheckResult& result)
{
    const std::size_t count = result.findings.size();
    present::Report report{Text::tr("Oclgrind finds no fault in %1", result.kernel),
        result.limits.empty() ? Severity::Success : Severity::None};
    if (count > 0) {
        report = {
            byCount(count, Text::tr("1 fault in %1", result.kernel), Text::tr("%1 faults in %2", count, result.kernel)),
            Severity::Error};
        present::addIfKnown(report.facts, Text::tr("Advice"), adviceOn(result.findings.front().kind));
    } else {
        report.facts = {{Text::tr("Looked for"),
            Text::tr("bad reads and writes, data races, divergent barriers and uninitialised values")}};
    }
    present::addIfKnown(report.facts, Text::tr("Caution"), {present::clauses(result.limits), Severity::Warning});
    report.tables.push_back(present::TableOf<Finding>("findings", Text::tr("Findings"), result.findings)
            .words(Text::tr("Where"), placesText)
            .number(Text::tr("Times"), &Finding::count)
            .sentence(Text::tr("Finding"), &Finding::message)
            .words(Text::tr("First seen"), &Finding::firstSeen)
            .links([](const Finding& finding, present::RowLinks& links) {
                if (!finding.locations.empty()) {
                    links.file = finding.locations.front();
                }
            })
            .details(detailsOf)
            .build(Text::tr("No findings.")));
    return report;
}

text::JsonOut toJson(const CheckResult& result)
{
    constexpr auto kinds = std::to_array<std::string_view>(
        {"invalid_read", "invalid_write", "data_race", "uninitialised", "divergence", "other"});
    text::JsonOut findings = text::JsonOut::array();
    for (const Finding& finding : result.findings) {
        text::JsonOut locations = text::JsonOut::array();
        for (const SourceLocation& location : finding.locations) {
            locations.push_back({{"file", location.path}, {"line", location.line}, {"column", location.column}});
        }
        const SourceLocation first = finding.locations.empty() ? SourceLocation() : finding.locations.front();
        findings.push_back({{"kind", nameAt(finding.kind, kinds)}, {"file", first.path}, {"line", first.line},
            {"count", finding.count}, {"message", finding.message}, {"kernel", finding.kernel},
            {"first_seen", finding.firstSeen}, {"places", std::move(locations)}});
    }
    text::JsonOut limits = text::JsonOut::array();
    std::ranges::transform(result.limits, std::back_inserter(limits), &Text::english);
    return {{"findings", std::move(findings)}, {"limits", std::move(limits)}};
}

Problems diagnosticsOf(const CheckResult& result)
{
    Problems problems;
    for (const Finding& finding : result.findings) {
        for (const SourceLocation& location : finding.locations) {
            problems.push_back({Severity::Error, Text::of(finding.message), location});
        }
    }
    return problems;
}

} // namespace ks::kernels
