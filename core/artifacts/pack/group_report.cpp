#include "core/artifacts/pack/group_report.h"

#include "core/artifacts/artifact_report.h"
#include "core/base/strings.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <map>
#include <set>

namespace ks::artifacts {
namespace {

std::set<std::string> keysWithin(const PackGroup& group, PackKey key)
{
    std::set<std::string> keys;
    for (const Pack* pack : group.packs) {
        keys.insert(keyOf(*pack, key));
    }
    keys.erase("");
    return keys;
}

/// A group with what its row shows, since a row is asked for again at each repaint.
struct GroupRow {
    std::string key;
    std::uint64_t packs = 0;
    std::uint64_t bytes = 0;
    std::uint64_t shapes = 0;
    std::uint64_t repeatedCode = 0;
    std::string operators;
    std::string chips;
    std::string devices;
};

GroupRow rowOfGroup(const PackGroup& group)
{
    constexpr std::size_t longestList = 200;
    const auto listed = [&](PackKey key) { return abridged(joined(keysWithin(group, key), ", "), longestList); };
    GroupRow row{.key = group.key,
        .packs = group.packs.size(),
        .shapes = keysWithin(group, PackKey::Shape).size(),
        .operators = listed(PackKey::Operator),
        .chips = listed(PackKey::Chip),
        .devices = listed(PackKey::Device)};
    for (const Pack* pack : group.packs) {
        row.bytes += pack->binary.value_or(os::FileStamp()).size;
        if (!pack->codeSha256.empty()) {
            ++row.repeatedCode;
        }
    }
    row.repeatedCode -= keysWithin(group, PackKey::Code).size();
    return row;
}

Text groupTitle(PackKey key)
{
    return std::array{Text::tr("By operator"), Text::tr("By shape"), Text::tr("By chip"), Text::tr("By device"),
        Text::tr("Identical code")}
        .at(static_cast<std::size_t>(key));
}

present::Table tableOfGroups(const std::vector<PackGroup>& groups, PackKey key, bool withCode)
{
    std::vector<GroupRow> rows;
    std::ranges::transform(groups, std::back_inserter(rows), rowOfGroup);
    present::TableOf<GroupRow> table("by-" + std::string(nameAt(key, packKeyNames)), groupTitle(key), std::move(rows));
    const auto keyCell = [key](const GroupRow& row) {
        return row.key.empty() ? present::Cell(Text::tr("not recorded"), Severity::Note)
                               : present::Cell(shownKey(row.key, key));
    };
    if (key == PackKey::Shape || key == PackKey::Code) {
        table.code(headingOf(key), keyCell);
    } else {
        table.words(headingOf(key), keyCell);
    }
    table.number(Text::tr("Packs"), [](const GroupRow& row) { return present::countCell(row.packs); }).cost();
    if (key != PackKey::Shape) {
        table.number(Text::tr("Shapes"), [](const GroupRow& row) { return present::countCell(row.shapes); });
    }
    if (key != PackKey::Code && withCode) {
        table.number(Text::tr("Repeat code"), [](const GroupRow& row) { return present::countCell(row.repeatedCode); })
            .tip(Text::tr("Packs whose machine code is that of another in the group"));
    }
    table.number(Text::tr("Size"), [](const GroupRow& row) { return present::bytesCell(row.bytes); }).cost();
    if (key != PackKey::Chip) {
        table.words(Text::tr("Chips"), &GroupRow::chips);
    }
    if (key != PackKey::Device) {
        table.words(Text::tr("Devices"), &GroupRow::devices);
    }
    if (key != PackKey::Operator) {
        table.words(Text::tr("Operators"), &GroupRow::operators);
    }
    return table
        .links([key](const GroupRow& row, present::RowLinks& links) {
            links.add(present::RowsLink{artifactTableName, present::filterFor(headingOf(key), shownKey(row.key, key))});
        })
        .build(Text::tr("There are no packs."));
}

/// The reasons that apply, the commonest first.
std::vector<Text> reasonsIn(const PackCensus& census)
{
    const auto count = present::countText;
    std::vector<std::pair<std::uint64_t, Text>> reasons{
        {census.furtherShapes, Text::tr("%1 for other shapes or types", count(census.furtherShapes))},
        {census.furtherAttributes, Text::tr("%1 for other attributes", count(census.furtherAttributes))},
        {census.furtherChips, Text::tr("%1 for another chip", count(census.furtherChips))},
        {census.furtherDevices, Text::tr("%1 for another device", count(census.furtherDevices))},
        {census.unexplained, Text::tr("%1 for no recorded difference", count(census.unexplained))}};
    std::erase_if(reasons, [](const auto& reason) { return reason.first == 0; });
    std::ranges::stable_sort(reasons, std::greater(), &decltype(reasons)::value_type::first);
    std::vector<Text> texts;
    std::ranges::transform(reasons, std::back_inserter(texts), &decltype(reasons)::value_type::second);
    return texts;
}

/// For packs without descriptors, whose names may still tell their operators.
Text whySoManyByName(const std::vector<const Pack*>& packs)
{
    std::map<std::string_view, std::size_t> counts;
    for (const Pack* pack : packs) {
        if (const auto name = operatorInJitName(pack->info.kernelName)) {
            ++counts[*name];
        }
    }
    if (counts.empty()) {
        return Text::tr(
            "These packs do not record their operators or shapes, so why there are so many cannot be told.");
    }
    const auto& [name, count] = *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    if (count == 1) {
        return Text::tr("By the kernels' names, each operator was compiled once.");
    }
    return Text::tr("By their names, %1 of the %2 kernels are variants of %3. The packs do not record what differs.",
        present::countText(count), present::countText(packs.size()), name);
}

Text whySoMany(const PackCensus& census)
{
    if (census.described == census.operators) {
        return Text::tr("Each operator was compiled once.");
    }
    return Text::plural("%n operators were compiled %1 times: once each, then %2.",
        "%n operator was compiled %1 times: once, then %2.", census.operators, present::countText(census.described),
        present::phrases(reasonsIn(census)));
}

std::string largestText(const std::vector<PackGroup>& groups)
{
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> named;
    for (const PackGroup& group : groups) {
        if (!group.key.empty() && named.size() <= mostNamed) {
            named.push_back(
                named.size() < mostNamed ? group.key + " (" + present::countText(group.packs.size()) + ")" : "…");
        }
    }
    return joined(named, ", ");
}

bool anyHasCode(const std::vector<const Pack*>& packs)
{
    return std::ranges::any_of(packs, [](const Pack* pack) { return !pack->codeSha256.empty(); });
}

} // namespace

Text headingOf(PackKey key)
{
    return std::array{Text::tr("Operator"), Text::tr("Shape"), Text::tr("Chip"), Text::tr("Device"), Text::tr("Code")}
        .at(static_cast<std::size_t>(key));
}

std::string shownKey(const std::string& value, PackKey key)
{
    constexpr std::size_t shownDigits = 12;
    return key == PackKey::Code ? value.substr(0, shownDigits) : value;
}

present::Table groupTable(const InventoryPtr& inventory, PackKey key)
{
    const std::vector<const Pack*> packs = packsAmong(inventory->artifacts);
    return tableOfGroups(groupPacks(packs, key), key, anyHasCode(packs));
}

void addPackGroups(present::Report& report, const InventoryPtr& inventory)
{
    const std::vector<const Pack*> packs = packsAmong(inventory->artifacts);
    if (packs.size() < 2) {
        return;
    }
    const PackCensus census = censusOf(packs);
    report.facts.push_back(
        {Text::tr("Why so many"), census.described > 0 ? whySoMany(census) : whySoManyByName(packs)});
    if (census.described > 0) {
        report.verdict = whySoMany(census);
        report.figures.push_back(
            {present::countCell(census.operators), Text::plural("operators", "operator", census.operators)});
    }
    if (census.described > 0 && census.described < packs.size()) {
        report.facts.push_back({Text::tr("Left out"),
            Text::plural(
                "%n packs record no operator", "%n pack records no operator", packs.size() - census.described)});
    }
    if (anyHasCode(packs)) {
        report.figures.push_back({present::countCell(census.repeatedCode), Text::tr("repeat another's code"),
            Text::tr("Their .text section is that of another pack, though their files differ")});
    }
    for (const PackKey key : {PackKey::Operator, PackKey::Shape, PackKey::Chip, PackKey::Device, PackKey::Code}) {
        std::vector<PackGroup> groups = groupPacks(packs, key);
        if (key == PackKey::Code) {
            std::erase_if(groups, [](const PackGroup& group) { return group.key.empty() || group.packs.size() < 2; });
        } else if (key != PackKey::Shape) {
            present::addIfKnown(report.facts, groupTitle(key), largestText(groups));
        }
        const auto named = std::ranges::count_if(groups, [](const PackGroup& group) { return !group.key.empty(); });
        // One chip or one device is a fact, and needs no table.
        if (named > (key == PackKey::Chip || key == PackKey::Device ? 1 : 0)) {
            report.tables.push_back(tableOfGroups(groups, key, anyHasCode(packs)));
        }
    }
    // A short folder is best seen whole.
    constexpr std::size_t mostSeenWhole = 20;
    if (census.described > mostSeenWhole) {
        report.leadingTable = "by-operator";
    }
}

} // namespace ks::artifacts
