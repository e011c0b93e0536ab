#include "core/base/strings.h"
#include "core/caches/match/difference_text.h"
#include "core/caches/select/select.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_links.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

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

} // namespace

present::Report report(const Selection& selection)
{
    present::Report made{headlineOf(selection), selection.binaries.empty() ? Severity::Error : Severity::Success,
        {{Text::tr("Simplified key"), selection.key}}};
    present::addIfKnown(made.facts, Text::tr("Static key"), selection.staticKey);
    present::addIfKnown(made.facts, Text::tr("Similar names"), joined(selection.similarOperators, ", "));
    if (selection.verdict == Selection::Verdict::ByRow) {
        made.facts.push_back({Text::of("GE"),
            {Text::tr("finds none, as the index gives no key for this signature"), Severity::Warning}});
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

text::JsonOut toJson(const Selection& selection)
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

} // namespace ks::caches
