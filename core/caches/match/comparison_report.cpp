#include "core/caches/match/comparison_report.h"

#include "core/caches/match/ge_match.h"
#include "core/caches/match/matcher.h"
#include "core/caches/match/smallest_change.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/ge_hash.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

Text fieldText(const descriptor::Difference& difference)
{
    const std::size_t dim = difference.dim.value_or(0);
    switch (difference.field) {
    case descriptor::Field::OpType: return Text::tr("operator type");
    case descriptor::Field::TensorCount:
        if (difference.tensor) {
            return Text::tr("number of tensors");
        }
        return difference.output ? Text::tr("number of outputs") : Text::tr("number of inputs");
    case descriptor::Field::ScopeId: return Text::tr("scope");
    case descriptor::Field::BinaryCount: return Text::tr("number of binaries");
    case descriptor::Field::Binary: return Text::tr("binary %1", difference.binary.value_or(0));
    case descriptor::Field::Attribute: return Text::tr("attribute %1", difference.attribute);
    case descriptor::Field::Format: return Text::tr("format");
    case descriptor::Field::OriginFormat: return Text::tr("origin format");
    case descriptor::Field::Dtype: return Text::tr("data type");
    case descriptor::Field::Rank: return Text::tr("rank");
    case descriptor::Field::OriginRank: return Text::tr("origin rank");
    case descriptor::Field::ShapeRangeSize: return Text::tr("number of ranges");
    case descriptor::Field::OriginShape: return Text::tr("origin dimension %1", dim);
    case descriptor::Field::ShapeRange:
    case descriptor::Field::Shape: break;
    }
    return Text::tr("dimension %1", dim);
}

} // namespace

Text sideText(const descriptor::Difference& difference, const descriptor::Value& value)
{
    const auto* range = std::get_if<descriptor::Value::List>(&value.held);
    if (range && difference.field == descriptor::Field::ShapeRange) {
        return Text::of(
            tensor::rangeText({std::get<std::int64_t>(range->at(0).held), std::get<std::int64_t>(range->at(1).held)}));
    }
    const auto* text = std::get_if<std::string>(&value.held);
    if (text && difference.field == descriptor::Field::Dtype) {
        return Text::of(tensor::DataType::named(*text).shortName());
    }
    if (text && text->empty() && difference.field == descriptor::Field::Binary) {
        return Text::of("null");
    }
    if (value.isNull()) {
        return Text::tr("absent");
    }
    return Text::of(text && !text->empty() && difference.field != descriptor::Field::Attribute
            ? *text
            : descriptor::valueText(value));
}

namespace {

Text differenceText(const descriptor::Difference& difference)
{
    if (difference.quirk == descriptor::Quirk::RangePerDimension) {
        return Text::tr("the entry's input %1 has %2 ranges for %3 dimensions", *difference.tensor,
            sideText(difference, difference.entry), sideText(difference, difference.request));
    }
    return Text::tr("%1 is %2 in the entry and %3 in the request", whereText(difference),
        sideText(difference, difference.entry), sideText(difference, difference.request));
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

text::JsonOut differenceJson(const descriptor::Difference& difference)
{
    text::JsonOut json{{"field", descriptor::nameOf(difference.field)},
        {"tensor", text::valueOrNull(difference.tensor)}, {"dim", text::valueOrNull(difference.dim)},
        {"entry", descriptor::toJson(difference.entry)}, {"request", descriptor::toJson(difference.request)},
        {"quirk", difference.quirk ? text::JsonOut(descriptor::nameOf(*difference.quirk)) : text::JsonOut()}};
    if (difference.field == descriptor::Field::Attribute) {
        json["attribute"] = difference.attribute;
    }
    if (difference.output) {
        json["output"] = true;
    }
    if (difference.binary) {
        json["binary"] = *difference.binary;
    }
    return json;
}

} // namespace

Text whereText(const descriptor::Difference& difference)
{
    if (!difference.tensor) {
        return fieldText(difference);
    }
    return difference.output ? Text::tr("output %1, %2", *difference.tensor, fieldText(difference))
                             : Text::tr("input %1, %2", *difference.tensor, fieldText(difference));
}

Text changeText(const descriptor::Difference& difference)
{
    const bool outside = difference.field == descriptor::Field::ShapeRange && difference.request.number();
    return Text{(outside ? Text::tr("%1, outside %2") : Text::tr("%1, was %2")).pattern,
        {sideText(difference, difference.request), sideText(difference, difference.entry)}, true};
}

Text changesText(const std::vector<descriptor::Difference>& differences)
{
    constexpr std::size_t mostNamed = 6;
    std::vector<Text> parts;
    for (const descriptor::Difference& difference : differences) {
        if (!difference.echo) {
            parts.push_back(Text::tr("%1: %2", whereText(difference), changeText(difference)));
        }
    }
    if (const std::size_t count = parts.size(); count > mostNamed) {
        parts.resize(mostNamed);
        parts.push_back(Text::tr("%1 more", count - mostNamed));
    }
    return present::clauses(parts);
}

text::JsonOut toJson(const std::vector<descriptor::Difference>& differences)
{
    text::JsonOut list = text::JsonOut::array();
    std::ranges::transform(differences, std::back_inserter(list), differenceJson);
    return list;
}

Text differenceNote(const descriptor::Difference& difference, bool first)
{
    std::vector<Text> notes;
    if (first) {
        notes.push_back(Text::tr("Tested first."));
    }
    if (difference.echo) {
        notes.push_back(Text::tr("Follows from the stored shape or format."));
    } else if (difference.quirk) {
        notes.push_back(quirkText(*difference.quirk));
    }
    return present::sentences(notes);
}

Text verdictText(const descriptor::Comparison& comparison)
{
    if (comparison.matches()) {
        return comparison.equal ? Text::tr("Hit: the entry serves the request, and the two are equal.")
                                : Text::tr("Hit: the entry serves the request.");
    }
    const Text first = Text::tr("Miss: %1.", differenceText(comparison.differences.front()));
    const auto more = static_cast<std::uint64_t>(std::ranges::count(
        comparison.differences.begin() + 1, comparison.differences.end(), false, &descriptor::Difference::echo));
    return more == 0 ? first
                     : present::sentences({first,
                           byCount(more, Text::tr("1 more field differs."), Text::tr("%1 more fields differ.", more))});
}

Text partLabel(const Part& part)
{
    const std::array labels{Text::tr("operator type"), Text::tr("scope"), Text::tr("binaries"),
        Text::tr("attribute %1", part.attribute), Text::tr("data type"), Text::tr("format"), Text::tr("shape"),
        Text::tr("dimension %1", part.dim), Text::tr("ranges"), Text::tr("origin format"), Text::tr("origin shape")};
    const Text& label = labels.at(static_cast<std::size_t>(part.kind));
    if (part.kind < Part::Kind::Dtype) {
        return label;
    }
    return part.output ? Text::tr("output %1, %2", part.tensor, label) : Text::tr("input %1, %2", part.tensor, label);
}

std::optional<Text> whyUndecided(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules)
{
    if ((entry.unrecorded.isCut() || request.unrecorded.isCut()) && compare(rules, entry, request).matches()) {
        return Text::tr("Cannot tell: the text is cut short, and nothing before the cut differs. "
                        "ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole.");
    }
    return std::nullopt;
}

present::Report comparisonReport(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules)
{
    if (const auto warning = whyUndecided(entry, request, rules)) {
        return {*warning, Severity::Warning};
    }
    const descriptor::Comparison comparison = compare(rules, entry, request);
    present::Report report{verdictText(comparison), comparison.matches() ? Severity::Success : Severity::Error, {},
        {differenceTable(comparison)}};
    if (comparison.matches()) {
        for (const descriptor::Quirk quirk : comparison.overlooked) {
            report.facts.push_back({Text::tr("Not compared"), {quirkText(quirk), Severity::Warning}});
        }
        return report;
    }
    if (const auto quirk = comparison.differences.front().quirk) {
        report.facts.push_back({Text::tr("Why"), quirkText(*quirk)});
    }
    if (comparison.equal) {
        report.facts.push_back(
            {Text::tr("Equality"), Text::tr("The two are equal, but the cache finds entries by match.")});
    }
    const auto changed = smallestChange(entry, request, rules);
    report.facts.push_back({Text::tr("Smallest change"),
        changed ? present::Cell(descriptor::shorthand(*changed))
                : present::Cell(Text::tr("No entry can serve this request."), Severity::Warning)});
    return report;
}

text::JsonOut comparisonJson(const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules)
{
    const descriptor::Comparison comparison = compare(rules, entry, request);
    const auto hash = [](const descriptor::Descriptor& descriptor) {
        const auto value = descriptor::geHash(descriptor);
        return value ? text::JsonOut(std::to_string(*value)) : text::JsonOut();
    };
    const auto changed = comparison.matches() ? std::nullopt : smallestChange(entry, request, rules);
    text::JsonOut json{{"version", 1}, {"match", comparison.matches()}, {"equal", comparison.equal},
        {"first_failure",
            comparison.matches() ? text::JsonOut()
                                 : text::JsonOut(descriptor::nameOf(comparison.differences.front().field))},
        {"differences", toJson(comparison.differences)}, {"overlooked", text::JsonOut::array()},
        {"entry_hash", hash(entry)}, {"request_hash", hash(request)},
        {"smallest_change", changed ? descriptor::toJson(*changed) : text::JsonOut()}};
    for (const descriptor::Quirk quirk : comparison.overlooked) {
        json["overlooked"].push_back(descriptor::nameOf(quirk));
    }
    return json;
}

present::Report pairsReport(std::vector<PairLine> pairs, RuleSet rules)
{
    const auto hits = static_cast<std::uint64_t>(std::ranges::count_if(
        pairs, [=](const PairLine& pair) { return compare(rules, pair.entry, pair.request).matches(); }));
    present::Report report{
        Text::tr("%1 of %2 entries serve their request", present::countText(hits), present::countText(pairs.size()))};
    report.tables.push_back(present::TableOf<PairLine>("pairs", Text::tr("Pairs"), std::move(pairs))
            .number(Text::tr("Line"),
                [](const PairLine& pair) { return pair.line > 0 ? present::Cell(pair.line) : present::Cell(); })
            .words(Text::tr("Operator"), [](const PairLine& pair) { return pair.request.opType; })
            .words(Text::tr("Verdict"),
                [=](const PairLine& pair) {
                    const descriptor::Comparison comparison = compare(rules, pair.entry, pair.request);
                    return present::Cell(
                        verdictText(comparison), comparison.matches() ? Severity::Success : Severity::Error);
                })
            .links([=](const PairLine& pair, present::RowLinks& links) {
                links.add(descriptor::DescriptorPair{pair.entry, pair.request});
                links.add(rules);
            })
            .build(Text::tr("The file holds no pairs.")));
    return report;
}

} // namespace ks::caches
