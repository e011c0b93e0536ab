#include "core/base/strings.h"
#include "core/caches/match/difference_text.h"
#include "core/caches/select/select.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

#include <map>

namespace ks::caches {
namespace {

Text headlineOf(const Selection& selection)
{
    const std::string& type = selection.call.descriptor.opType;
    if (selection.verdict == Selection::Verdict::NoSuchOperator) {
        return selection.onlySummaryRead ? Text::tr("This index does not list %1", type)
                                         : Text::tr("The package has no operator %1", type);
    }
    if (selection.verdict == Selection::Verdict::NoSuchSignature) {
        return selection.onlySummaryRead ? Text::tr("This index lists %1, but not with this signature", type)
                                         : Text::tr("The package has %1, but not with this signature", type);
    }
    const std::size_t count = selection.binaries.size();
    Text found = Text::plural("%n binaries are candidates for the call", "%n binary serves the call", count);
    if (selection.outputsOmitted) {
        found = Text::plural("%n binaries take these inputs", "%n binary takes these inputs", count);
    }
    if (selection.verdict == Selection::Verdict::ByRow) {
        return Text::tr("%1, for aclnn only", found);
    }
    return selection.verdict == Selection::Verdict::ByStaticKey ? Text::tr("%1, by static key", found) : found;
}

std::string outputsText(const Selection::Match& match)
{
    return joined(match.outputs, ", ", [](const tensor::TensorDesc& tensor) { return descriptor::shorthand(tensor); });
}

present::Table matchTable(const Selection& selection)
{
    present::TableOf<Selection::Match> table("binaries", Text::tr("Binaries"), selection.matches);
    table.sentence(Text::tr("Path"), &Selection::Match::binary);
    if (selection.outputsOmitted) {
        table.code(Text::tr("Outputs"), outputsText);
    }
    if (std::ranges::any_of(selection.matches, &Selection::Match::aclnnOnly)) {
        table.words(Text::tr("Found by"), [](const Selection::Match& match) {
            return match.aclnnOnly ? present::Cell(Text::tr("aclnn only"), Severity::Warning)
                                   : present::Cell("GE, aclnn");
        });
    }
    return table.build();
}

Text neededText(const Selection::Near& near)
{
    std::vector<Text> parts;
    std::ranges::transform(near.differences, std::back_inserter(parts), [](const descriptor::Difference& difference) {
        return Text::tr("%1: %2, not %3", whereText(difference), sideText(difference, difference.entry),
            sideText(difference, difference.request));
    });
    return present::clauses(parts);
}

bool differsOnlyInMode(const Selection::Near& near)
{
    return near.differences.size() == 1 && near.differences.front().attribute == "impl_mode";
}

present::Report reportOnChip(const Selection& selection)
{
    present::Report made{headlineOf(selection), selection.binaries.empty() ? Severity::Error : Severity::Success,
        {{Text::tr("Simplified key"), selection.key}}};
    present::addIfKnown(made.facts, Text::tr("Static key"), selection.staticKey);
    present::addIfKnown(made.facts, Text::tr("Similar names"), joined(selection.similarOperators, ", "));
    if (selection.verdict == Selection::Verdict::ByRow) {
        made.facts.push_back({Text::of("GE"),
            {Text::tr("finds none, as the index gives no key for this signature"), Severity::Warning}});
    }
    if (std::ranges::any_of(selection.nearest, differsOnlyInMode)) {
        made.facts.push_back({Text::tr("Caution"),
            {Text::tr("A binary takes these types and formats, and only its key's mode differs. Whether the runtime "
                      "falls back to it is not known."),
                Severity::Warning}});
    }
    if (selection.onlySummaryRead) {
        made.facts.push_back({Text::tr("Next"),
            Text::tr("Only binary_info_config.json was read, and it leaves out some operators and signatures. Try a "
                     "folder that also holds each operator's own index.")});
    }
    if (!selection.binaries.empty()) {
        made.tables.push_back(matchTable(selection));
    } else if (!selection.nearest.empty()) {
        made.tables.push_back(
            present::TableOf<Selection::Near>("nearest", Text::tr("Nearest signatures"), selection.nearest)
                .sentence(Text::tr("It takes"), neededText)
                .code(Text::tr("Key"), &Selection::Near::key)
                .code(Text::tr("Signature"),
                    [](const Selection::Near& near) { return descriptor::shorthand(near.signature); })
                .build());
    }
    return made;
}

text::JsonOut selectionJson(const Selection& selection)
{
    constexpr std::array verdicts{"simplified_key", "static_key", "no_signature", "no_operator", "aclnn_only"};
    text::JsonOut json{{"key", selection.key}, {"binaries", selection.binaries}, {"nearest", text::JsonOut::array()},
        {"verdict", verdicts.at(static_cast<std::size_t>(selection.verdict))},
        {"static_key", text::textOrNull(selection.staticKey)}, {"similar_operators", selection.similarOperators}};
    json["matches"] = text::JsonOut::array();
    for (const Selection::Match& match : selection.matches) {
        json["matches"].push_back({{"binary", match.binary},
            {"outputs", descriptor::toJson(descriptor::Descriptor{.outputs = match.outputs})["outputs"]},
            {"aclnn_only", match.aclnnOnly}});
    }
    for (const Selection::Near& near : selection.nearest) {
        json["nearest"].push_back({{"key", near.key}, {"differences", toJson(near.differences)}});
    }
    return json;
}

/// The one that the answer speaks of in detail: the first that does not serve the call, else the first.
const ChipSelection& leadingChip(const SelectResult& result)
{
    const auto rank = [](const ChipSelection& chip) {
        return std::pair(!chip.binaries.empty(), chip.signatures.empty());
    };
    return *std::ranges::min_element(result.chips, {}, rank);
}

std::string chipsWhere(const SelectResult& result, const std::function<bool(const ChipSelection&)>& holds)
{
    std::vector<std::string> names;
    for (const ChipSelection& chip : result.chips) {
        if (holds(chip)) {
            names.push_back(chip.soc.empty() ? "?" : chip.soc);
        }
    }
    return joined(names, ", ");
}

Text headlineOfChips(const SelectResult& result)
{
    const std::string serving = chipsWhere(result, [](const ChipSelection& chip) { return !chip.binaries.empty(); });
    const std::string lacking = chipsWhere(result, [](const ChipSelection& chip) { return chip.binaries.empty(); });
    if (lacking.empty()) {
        return Text::tr("Every chip has a binary for the call: %1", serving);
    }
    return serving.empty() ? Text::tr("No chip has a binary for the call: %1", lacking)
                           : Text::tr("No binary serves the call on %1, though one does on %2", lacking, serving);
}

present::Report reportOnOperator(const SelectResult& result)
{
    const std::string having = chipsWhere(result, [](const ChipSelection& chip) { return !chip.signatures.empty(); });
    present::Report made{
        Text::tr("The error names only %1. Look for your types and formats among its signatures.", result.opType),
        Severity::Warning};
    if (having.empty()) {
        made = reportOnChip(result.chips.front());
        made.facts.erase(made.facts.begin());
    }
    if (!having.empty()) {
        present::addIfKnown(made.facts, Text::tr("Chips without it"),
            chipsWhere(result, [](const ChipSelection& chip) { return chip.signatures.empty(); }));
    }
    present::addIfKnown(made.facts, Text::tr("The error came from"), result.failedOn);
    return made;
}

present::Table chipTable(const SelectResult& result)
{
    return present::TableOf<ChipSelection>("chips", Text::tr("Chips"), result.chips)
        .words(Text::tr("Chip"), &ChipSelection::soc)
        .sentence(Text::tr("Answer"),
            [](const ChipSelection& chip) {
                return present::Cell(headlineOf(chip), chip.binaries.empty() ? Severity::Error : Severity::Success);
            })
        .words(Text::tr("Binary, or what the nearest takes"),
            [](const ChipSelection& chip) {
                return chip.nearest.empty() ? Text::of(joined(chip.binaries, ", ")) : neededText(chip.nearest.front());
            })
        .links([](const ChipSelection& chip, present::RowLinks& links) {
            links.add(present::RowsLink{"signatures", present::filterFor(Text::tr("Chip"), chip.soc)});
        })
        .build();
}

/// One for each binary, with all that it serves.
text::JsonOut signaturesJson(const ChipSelection& chip)
{
    std::map<std::string, text::JsonOut> byBinary;
    for (const artifacts::PackageSignature& each : chip.signatures) {
        text::JsonOut& calls = byBinary.try_emplace(each.binary, text::JsonOut::array()).first->second;
        if (each.call) {
            calls.push_back(descriptor::shorthand(*each.call));
        }
    }
    text::JsonOut list = text::JsonOut::array();
    for (auto& [binary, calls] : byBinary) {
        list.push_back({{"binary", binary}, {"descriptors", std::move(calls)}});
    }
    return list;
}

/// The chip that leads, with the binaries of all.
Selection overallSelection(const SelectResult& result)
{
    Selection overall = static_cast<const Selection&>(leadingChip(result));
    overall.binaries.clear();
    overall.matches.clear();
    for (const ChipSelection& chip : result.chips) {
        std::ranges::copy(chip.binaries, std::back_inserter(overall.binaries));
        std::ranges::copy(chip.matches, std::back_inserter(overall.matches));
    }
    return overall;
}

} // namespace

present::Report report(const SelectResult& result)
{
    const ChipSelection& leading = leadingChip(result);
    present::Report made = result.namesOnlyOperator ? reportOnOperator(result) : reportOnChip(leading);
    if (!result.namesOnlyOperator && result.chips.size() > 1) {
        made.headline = headlineOfChips(result);
        const Selection overall = overallSelection(result);
        if (!overall.binaries.empty()) {
            std::erase_if(made.tables, [](const present::Table& table) { return table.name == "binaries"; });
            made.tables.insert(made.tables.begin(), matchTable(overall));
        }
        made.csvTable = made.tables.empty() ? "" : made.tables.front().name;
        made.tables.insert(made.tables.begin(), chipTable(result));
    } else if (!result.namesOnlyOperator) {
        present::addIfKnown(made.facts, Text::tr("Chip"), leading.soc);
    }
    std::vector<artifacts::PackageSignature> signatures;
    for (const ChipSelection& chip : result.chips) {
        std::ranges::copy(chip.signatures, std::back_inserter(signatures));
    }
    if (!signatures.empty()) {
        made.tables.push_back(artifacts::signatureTable(std::move(signatures)));
    }
    made.leadingTable = made.tables.empty() ? "" : made.tables.front().name;
    return made;
}

text::JsonOut toJson(const SelectResult& result)
{
    text::JsonOut json = selectionJson(overallSelection(result));
    json["operator"] = result.opType;
    if (result.namesOnlyOperator) {
        json["key"] = nullptr;
    }
    for (const ChipSelection& chip : result.chips) {
        text::JsonOut own = selectionJson(chip);
        json["chips"].push_back(
            {{"soc", text::textOrNull(chip.soc)}, {"binaries", chip.binaries}, {"signatures", signaturesJson(chip)},
                {"verdict", std::move(own["verdict"])}, {"nearest", std::move(own["nearest"])}});
    }
    return json;
}

} // namespace ks::caches
