#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/profiles/hotspots/hotspot_tables.h"
#include "core/profiles/onednn/onednn_hotspots.h"

#include <algorithm>
#include <cmath>

namespace ks::profiles {
namespace {

present::Facts findingFacts(const Finding& finding)
{
    present::Facts facts{{Text::tr("Finding"), finding.message}};
    present::addIfKnown(facts, Text::tr("Problem"), finding.shape);
    for (const auto& [reason, count] : finding.reasons) {
        facts.push_back({Text::plural("Refused %n times", "Refused once", count), reason});
    }
    return facts;
}

present::Table oneDnnFindingTable(const std::shared_ptr<const Hotspots>& all)
{
    return present::TableOf<Finding>(findingTableName, Text::tr("Findings"), present::partOfShared(all, all->findings))
        .sentence(Text::tr("Finding"), &Finding::message)
        .code(Text::tr("Problem"), &Finding::shape)
        .words(Text::tr("First at"),
            [](const Finding& finding) {
                const SourceLocation& place = finding.location;
                return place.line > 0 ? locationText({.path = place.path.fileName(), .line = place.line}) : Text();
            })
        .links([](const Finding& finding, present::RowLinks& links) {
            if (finding.share) {
                links.add(present::RowsLink{shapeTableName, present::filterFor(Text::tr("Primitive"), finding.name)});
            }
        })
        .details(findingFacts)
        .build(Text::tr("Nothing stands out."));
}

present::Table refusalTable(const Hotspots& all)
{
    struct Row {
        std::string primitive;
        std::string problem;
        std::string reason;
        std::uint64_t count = 0;
    };
    std::vector<Row> rows;
    for (const Finding& finding : all.findings) {
        for (const auto& [reason, count] : finding.reasons) {
            rows.push_back({finding.name, finding.shape, reason, count});
        }
    }
    return present::TableOf<Row>("reasons", Text::tr("Why faster code refused"), std::move(rows))
        .words(Text::tr("Primitive"), &Row::primitive)
        .number(Text::tr("Refusals"), [](const Row& row) { return present::countCell(row.count); })
        .summed()
        .sentence(Text::tr("Reason"), &Row::reason)
        .code(Text::tr("Problem"), &Row::problem)
        .build();
}

Text oneDnnLeaderText(const Hotspots& all)
{
    const HotspotRows names = merged(all.rows, RowKey::Name);
    if (names.empty()) {
        return Text::tr("No primitive ran.");
    }
    const double total = totalNsOf(all.rows);
    return Text::tr("%1 takes %2 of the primitives' %3.", names.front().name,
        present::percentText(names.front().timeNs / std::max(total, 1.0)), present::durationText(total));
}

Text oneDnnComparisonText(const HotspotComparison& comparison)
{
    double now = 0;
    double before = 0;
    for (const HotspotChange& change : comparison.changes) {
        now += change.now.timeNs;
        before += change.baseline.timeNs;
    }
    Text totals = Text::tr("The primitives take %1 in all, and %2 in the baseline.", present::durationText(now),
        present::durationText(before));
    if (comparison.changes.empty() || std::abs(comparison.changes.front().differenceNs()) < 1) {
        return totals;
    }
    const HotspotChange& largest = comparison.changes.front();
    const std::string difference = present::differenceCell(largest.differenceNs()).text;
    const bool hasMoved = largest.now.count > 0 && largest.baseline.count > 0
        && largest.now.implementation != largest.baseline.implementation;
    return present::sentences({totals,
        hasMoved ? Text::tr("The largest change, %1, is a %2 that moved from %3 to %4.", difference, largest.name,
                       largest.baseline.implementation, largest.now.implementation)
                 : Text::tr("The largest change, %1, is a %2.", difference, largest.name)});
}

std::vector<present::KeyFigure> oneDnnFigures(const Hotspots& all)
{
    if (all.rows.empty()) {
        return {};
    }
    std::uint64_t executions = 0;
    double referenceNs = 0;
    for (const HotspotRow& row : all.rows) {
        executions += row.count;
        referenceNs += isReferenceImplementation(row.implementation) ? row.timeNs : 0;
    }
    const double totalNs = totalNsOf(all.rows);
    return {{present::durationCell(totalNs), Text::tr("in primitives")},
        {present::countCell(executions), Text::plural("executions", "execution", executions)},
        {present::shareCell(reorderShareOf(all.rows)), Text::tr("in reorders")},
        {present::shareCell(referenceNs / std::max(totalNs, 1.0)), Text::tr("in reference code")}};
}

} // namespace

present::Report oneDnnReport(const std::shared_ptr<const Hotspots>& hotspots)
{
    const Hotspots& all = *hotspots;
    present::Report made{.headline = all.comparison ? oneDnnComparisonText(*all.comparison) : oneDnnLeaderText(all),
        .severity = all.findings.empty() ? Severity::None : Severity::Warning,
        .tables = hotspotTables(hotspots),
        .problems = all.problems,
        .figures = oneDnnFigures(all),
        .evidence = present::Evidence::Recorded};
    made.csvTable = made.tables.front().name;
    made.tables.insert(made.tables.begin() + static_cast<std::ptrdiff_t>(present::tablesBefore(made, shapeTableName)),
        oneDnnFindingTable(hotspots));
    if (present::Table refusals = refusalTable(all); refusals.rows > 0) {
        made.tables.push_back(std::move(refusals));
    }
    made.leadingTable = all.rows.empty() ? findingTableName : made.csvTable;
    if (!all.comparison && !all.findings.empty()) {
        made.verdict = all.findings.front().message;
    }
    if (!all.rows.empty()) {
        made.facts.push_back({Text::tr("In reorders"), present::shareCell(reorderShareOf(all.rows))});
        made.facts.push_back({Text::tr("Source"),
            Text::tr("The log times only oneDNN's primitives, and waits for each. Threads and processes are summed.")});
    }
    if (all.comparison) {
        made.facts.push_back(noVerdictFact());
    }
    return made;
}

} // namespace ks::profiles
