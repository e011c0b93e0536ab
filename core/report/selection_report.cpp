#include "core/report/selection_report.h"

#include "core/base/strings.h"
#include "core/cache/descriptor_json.h"
#include "core/cache/shorthand.h"
#include "core/platform/json_or_null.h"
#include "core/report/comparison_report.h"
#include "core/report/row_links.h"

#include <nlohmann/json.hpp>

namespace ks {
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
    Text found = byCount(
        count, Text::tr("1 binary serves the call"), Text::tr("%1 binaries are candidates for the call", count));
    if (selection.outputsOmitted) {
        found =
            byCount(count, Text::tr("1 binary takes these inputs"), Text::tr("%1 binaries take these inputs", count));
    }
    if (selection.verdict == Selection::Verdict::ByRow) {
        return Text::tr("%1, for aclnn only", found);
    }
    return selection.verdict == Selection::Verdict::ByStaticKey ? Text::tr("%1, by static key", found) : found;
}

std::string outputsText(const Selection::Match& match)
{
    return joined(match.outputs, ", ", [](const TensorDesc& tensor) { return shorthand(tensor); });
}

Table matchTable(const Selection& selection)
{
    TableOf<Selection::Match> table("binaries", Text::tr("Binaries"), selection.matches);
    table.sentence(Text::tr("Path"), &Selection::Match::binary);
    if (selection.outputsOmitted) {
        table.code(Text::tr("Outputs"), outputsText);
    }
    if (std::ranges::any_of(selection.matches, &Selection::Match::aclnnOnly)) {
        table.words(Text::tr("Found by"), [](const Selection::Match& match) {
            return match.aclnnOnly ? Cell(Text::tr("aclnn only"), Tone::Warning) : Cell("GE, aclnn");
        });
    }
    return table.build();
}

Text neededText(const Selection::Near& near)
{
    std::vector<Text> parts;
    std::ranges::transform(near.differences, std::back_inserter(parts), [](const Difference& difference) {
        return Text::tr("%1: %2, not %3", whereText(difference), sideText(difference, difference.entry),
            sideText(difference, difference.request));
    });
    return clauses(parts);
}

} // namespace

Report selectionReport(const Selection& selection)
{
    Report report{headlineOf(selection), selection.binaries.empty() ? Tone::Bad : Tone::Good,
        {{Text::tr("Simplified key"), selection.key}}};
    addIfKnown(report.facts, Text::tr("Static key"), selection.staticKey);
    addIfKnown(report.facts, Text::tr("Similar names"), joined(selection.similarOperators, ", "));
    if (selection.verdict == Selection::Verdict::ByRow) {
        report.facts.push_back(
            {Text::of("GE"), {Text::tr("finds none, as the index gives no key for this signature"), Tone::Warning}});
    }
    if (selection.onlySummaryRead) {
        report.facts.push_back({Text::tr("Next"),
            Text::tr("Only binary_info_config.json was read, and it leaves out some operators and signatures. Try a "
                     "folder that also holds each operator's own index.")});
    }
    if (!selection.binaries.empty()) {
        report.tables.push_back(matchTable(selection));
    } else if (!selection.nearest.empty()) {
        report.tables.push_back(TableOf<Selection::Near>("nearest", Text::tr("Nearest signatures"), selection.nearest)
                .sentence(Text::tr("It takes"), neededText)
                .code(Text::tr("Key"), &Selection::Near::key)
                .code(Text::tr("Signature"), [](const Selection::Near& near) { return shorthand(near.signature); })
                .build());
    }
    return report;
}

JsonOut toJson(const Selection& selection)
{
    constexpr std::array verdicts{"simplified_key", "static_key", "no_signature", "no_operator", "aclnn_only"};
    JsonOut json{{"key", selection.key}, {"binaries", selection.binaries}, {"nearest", JsonOut::array()},
        {"verdict", verdicts.at(static_cast<std::size_t>(selection.verdict))},
        {"static_key", textOrNull(selection.staticKey)}, {"similar_operators", selection.similarOperators}};
    json["matches"] = JsonOut::array();
    for (const Selection::Match& match : selection.matches) {
        json["matches"].push_back({{"binary", match.binary},
            {"outputs", toJson(Descriptor{.outputs = match.outputs})["outputs"]}, {"aclnn_only", match.aclnnOnly}});
    }
    for (const Selection::Near& near : selection.nearest) {
        json["nearest"].push_back({{"key", near.key}, {"differences", toJson(near.differences)}});
    }
    return json;
}

} // namespace ks
