#include "core/kernels/verify/check.h"

#include "core/base/strings.h"
#include "core/kernels/sources/program_lines.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::string locationsText(const Finding& finding)
{
    return joined(finding.locations, ", ", shortPlace);
}

Text elementText(const Finding& finding)
{
    if (!finding.element) {
        return {};
    }
    const auto& [buffer, index, count] = *finding.element;
    if (finding.kind == FindingKind::DataRace) {
        return Text::of(buffer + "[" + std::to_string(index) + "]");
    }
    return Text::plural("%1[%2], of %n elements", "%1[%2], of %n element", count, buffer, index);
}

Text findingText(const Finding& finding)
{
    return finding.element ? Text::tr("%1: %2", finding.message, elementText(finding)) : Text::of(finding.message);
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
        {Text::tr("Finding"), findingText(finding)}, {Text::tr("Times"), present::countText(finding.count)}};
    present::addIfKnown(facts, Text::tr("Where"), locationsText(finding));
    present::addIfKnown(facts, Text::tr("Line"), finding.sourceLine);
    present::addIfKnown(facts, Text::tr("Kernel"), finding.kernel);
    present::addIfKnown(facts, Text::tr("First seen"), finding.firstSeen);
    present::addIfKnown(facts, Text::tr("Advice"), adviceOn(finding.kind));
    return facts;
}

} // namespace

Result<CheckResult> checkKernel(const CheckRequest& request, const Task& task)
{
    KS_TRY(planned, planLaunch(request.launch.file, request.launch.overrides));
    return checkLaunch(planned, request.extent, request.device, task);
}

present::Report report(const CheckResult& result)
{
    const std::size_t count = result.findings.size();
    present::Report shown{Text::tr("Oclgrind finds no fault in %1", result.kernel),
        result.limits.empty() ? Severity::Success : Severity::None};
    if (count > 0) {
        shown = {Text::plural("%n faults in %1", "%n fault in %1", count, result.kernel), Severity::Error};
        const Finding& first = result.findings.front();
        shown.facts.push_back({Text::tr("First"), findingText(first)});
        present::addIfKnown(shown.facts, Text::tr("Advice"), adviceOn(first.kind));
        if (first.kind == FindingKind::DataRace && result.findings.back().kind == FindingKind::Uninitialised) {
            shown.facts.push_back({Text::tr("The rest"),
                Text::tr("The uninitialised values may only follow from the race. Fix that first.")});
        }
    } else {
        shown.facts = {{Text::tr("Looked for"),
            Text::tr("bad reads and writes, data races, divergent barriers and uninitialised values")}};
    }
    present::addIfKnown(shown.facts, Text::tr("Caution"), {present::clauses(result.limits), Severity::Warning});
    shown.tables.push_back(present::TableOf<Finding>("findings", Text::tr("Findings"), result.findings)
            .words(Text::tr("Where"), locationsText)
            .number(Text::tr("Times"), &Finding::count)
            .sentence(Text::tr("Finding"), &Finding::message)
            .words(Text::tr("First seen"), &Finding::firstSeen)
            .words(Text::tr("Element"), elementText)
            .appended()
            .links([](const Finding& finding, present::RowLinks& links) {
                if (!finding.locations.empty()) {
                    links.file = finding.locations.front();
                }
            })
            .details(detailsOf)
            .build(Text::tr("No findings.")));
    return shown;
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
        if (const auto& element = finding.element) {
            findings.back().update(
                {{"buffer", element->buffer}, {"index", element->index}, {"elements", element->count}});
        }
    }
    text::JsonOut limits = text::JsonOut::array();
    std::ranges::transform(result.limits, std::back_inserter(limits), &Text::english);
    return {{"findings", std::move(findings)}, {"limits", std::move(limits)}};
}

present::CommandLine commandLine(const CheckRequest& request)
{
    present::CommandLine command = commandOnLaunch("check", request.launch);
    command.flag("--quick", request.extent == CheckExtent::FirstAndLastGroup);
    addDeviceOptions(command, request.device);
    return command;
}

Problems diagnosticsOf(const CheckResult& result)
{
    Problems problems;
    for (const Finding& finding : result.findings) {
        for (const SourceLocation& location : finding.locations) {
            problems.push_back({Severity::Error, findingText(finding), location});
        }
    }
    return problems;
}

} // namespace ks::kernels
