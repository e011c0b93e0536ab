#include "core/caches/match/compare.h"

#include "core/caches/match/difference_text.h"
#include "core/caches/match/matcher.h"
#include "core/caches/match/smallest_change.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/ge_hash.h"
#include "core/descriptor/shorthand.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

Result<descriptor::Descriptor> readComparedSide(const Text& side, const DescriptorInput& input, const Task& task)
{
    return readDescriptor(input, task).map_error([&](Error error) {
        if (error.location.path.empty()) {
            error.message = Text::tr("%1: %2", side, error.message);
        }
        return error;
    });
}

present::Table differenceTable(const descriptor::Comparison& comparison)
{
    const auto rows = std::make_shared<const std::vector<descriptor::Difference>>(comparison.differences);
    return present::TableOf<descriptor::Difference>("differences", Text::tr("Differences"), rows)
        .words(Text::tr("Field"), whereText)
        .code(Text::tr("Entry"), [](const descriptor::Difference& each) { return sideText(each, each.entry); })
        .code(Text::tr("Request"),
            [](const descriptor::Difference& each) {
                return each.quirk == descriptor::Quirk::RangePerDimension
                    ? Text::tr("needs %1", descriptor::valueText(each.request))
                    : sideText(each, each.request);
            })
        .words(Text::tr("Note"),
            [rows](const descriptor::Difference& each) {
                return present::Cell(
                    differenceNote(each, &each == rows->data()), each.echo ? Severity::Note : Severity::None);
            })
        .build(Text::tr("Nothing keeps the entry from serving the request."));
}

} // namespace

Result<CompareResult> compare(const CompareRequest& request, const Task& task)
{
    KS_TRY(held, readComparedSide(Text::tr("entry"), request.entry, task));
    KS_TRY(asked, readComparedSide(Text::tr("request"), request.request, task));
    const RuleSet usual = isFromAscendClText(held) || isFromAscendClText(asked) ? RuleSet::AscendCl : RuleSet::Ge;
    return compareDescriptors(held, asked, request.rules.value_or(usual));
}

CompareResult compareDescriptors(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules)
{
    CompareResult result{
        .entry = entry, .request = request, .rules = rules, .comparison = compare(rules, entry, request)};
    if (!result.comparison.matches()) {
        result.smallestChange = smallestChange(entry, request, rules);
    } else if (entry.unrecorded.isCut() || request.unrecorded.isCut()) {
        result.whyUndecided = Text::tr("Cannot tell: the text is cut short, and nothing before the cut differs. "
                                       "ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole.");
    }
    return result;
}

present::CommandLine commandLine(const CompareRequest& request)
{
    return present::CommandLine("compare")
        .operand(request.entry.text)
        .operand(request.request.text)
        .option("--rules", flagValueOf(request.rules));
}

present::Report report(const CompareResult& result)
{
    if (result.whyUndecided) {
        return {*result.whyUndecided, Severity::Warning};
    }
    const descriptor::Comparison& comparison = result.comparison;
    present::Report made{.headline = verdictText(comparison),
        .severity = comparison.matches() ? Severity::Success : Severity::Error,
        .tables = {differenceTable(comparison)}};
    if (comparison.matches()) {
        for (const descriptor::Quirk quirk : comparison.overlooked) {
            made.facts.push_back({Text::tr("Not compared"), {quirkText(quirk), Severity::Warning}});
        }
        return made;
    }
    if (const auto quirk = comparison.differences.front().quirk) {
        made.facts.push_back({Text::tr("Why"), quirkText(*quirk)});
    }
    if (comparison.equal) {
        made.facts.push_back(
            {Text::tr("Equality"), Text::tr("The two are equal, but the cache finds entries by match.")});
    }
    made.facts.push_back({Text::tr("Smallest change"),
        result.smallestChange ? present::Cell(descriptor::shorthand(*result.smallestChange))
                              : present::Cell(Text::tr("No entry can serve this request."), Severity::Warning)});
    return made;
}

text::JsonOut toJson(const CompareResult& result)
{
    const descriptor::Comparison& comparison = result.comparison;
    const auto hash = [](const descriptor::Descriptor& descriptor) {
        const auto value = descriptor::geHash(descriptor);
        return value ? text::JsonOut(std::to_string(*value)) : text::JsonOut();
    };
    const auto& changed = result.smallestChange;
    text::JsonOut json{{"version", 1}, {"match", comparison.matches()}, {"equal", comparison.equal},
        {"first_failure",
            comparison.matches() ? text::JsonOut()
                                 : text::JsonOut(descriptor::nameOf(comparison.differences.front().field))},
        {"differences", toJson(comparison.differences)}, {"overlooked", text::JsonOut::array()},
        {"entry_hash", hash(result.entry)}, {"request_hash", hash(result.request)},
        {"smallest_change", changed ? descriptor::toJson(*changed) : text::JsonOut()}};
    for (const descriptor::Quirk quirk : comparison.overlooked) {
        json["overlooked"].push_back(descriptor::nameOf(quirk));
    }
    return json;
}

} // namespace ks::caches
