#include "core/report/comparison_report.h"

#include "core/cache/descriptor_json.h"
#include "core/cache/ge_match.h"
#include "core/cache/matcher.h"
#include "core/cache/shorthand.h"
#include "core/cache/smallest_change.h"
#include "core/platform/json_or_null.h"
#include "core/report/row_links.h"
#include "core/report/units.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

Text fieldText(const Difference& difference)
{
    const std::size_t dim = difference.dim.value_or(0);
    switch (difference.field) {
    case Field::OpType: return Text::tr("operator type");
    case Field::TensorCount:
        if (difference.tensor) {
            return Text::tr("number of tensors");
        }
        return difference.output ? Text::tr("number of outputs") : Text::tr("number of inputs");
    case Field::ScopeId: return Text::tr("scope");
    case Field::BinaryCount: return Text::tr("number of binaries");
    case Field::Binary: return Text::tr("binary %1", difference.binary.value_or(0));
    case Field::Attribute: return Text::tr("attribute %1", difference.attribute);
    case Field::Format: return Text::tr("format");
    case Field::OriginFormat: return Text::tr("origin format");
    case Field::Dtype: return Text::tr("data type");
    case Field::Rank: return Text::tr("rank");
    case Field::OriginRank: return Text::tr("origin rank");
    case Field::ShapeRangeSize: return Text::tr("number of ranges");
    case Field::OriginShape: return Text::tr("origin dimension %1", dim);
    case Field::ShapeRange:
    case Field::Shape: break;
    }
    return Text::tr("dimension %1", dim);
}

} // namespace

Text sideText(const Difference& difference, const Value& value)
{
    const auto* range = std::get_if<Value::List>(&value.held);
    if (range && difference.field == Field::ShapeRange) {
        return Text::of(
            rangeText({std::get<std::int64_t>(range->at(0).held), std::get<std::int64_t>(range->at(1).held)}));
    }
    const auto* text = std::get_if<std::string>(&value.held);
    if (text && difference.field == Field::Dtype) {
        return Text::of(DataType::named(*text).shortName());
    }
    if (text && text->empty() && difference.field == Field::Binary) {
        return Text::of("null");
    }
    if (value.isNull()) {
        return Text::tr("absent");
    }
    return Text::of(text && !text->empty() && difference.field != Field::Attribute ? *text : valueText(value));
}

namespace {

Text differenceText(const Difference& difference)
{
    if (difference.quirk == Quirk::RangePerDimension) {
        return Text::tr("the entry's input %1 has %2 ranges for %3 dimensions", *difference.tensor,
            sideText(difference, difference.entry), sideText(difference, difference.request));
    }
    return Text::tr("%1 is %2 in the entry and %3 in the request", whereText(difference),
        sideText(difference, difference.entry), sideText(difference, difference.request));
}

Table differenceTable(const Comparison& comparison)
{
    const auto rows = std::make_shared<const std::vector<Difference>>(comparison.differences);
    return TableOf<Difference>("differences", Text::tr("Differences"), rows)
        .words(Text::tr("Field"), whereText)
        .code(Text::tr("Entry"), [](const Difference& each) { return sideText(each, each.entry); })
        .code(Text::tr("Request"),
            [](const Difference& each) {
                return each.quirk == Quirk::RangePerDimension ? Text::tr("needs %1", valueText(each.request))
                                                              : sideText(each, each.request);
            })
        .words(Text::tr("Note"),
            [rows](const Difference& each) {
                return Cell(differenceNote(each, &each == rows->data()), each.echo ? Tone::Muted : Tone::Plain);
            })
        .build(Text::tr("Nothing keeps the entry from serving the request."));
}

JsonOut differenceJson(const Difference& difference)
{
    JsonOut json{{"field", nameOf(difference.field)}, {"tensor", valueOrNull(difference.tensor)},
        {"dim", valueOrNull(difference.dim)}, {"entry", toJson(difference.entry)},
        {"request", toJson(difference.request)},
        {"quirk", difference.quirk ? JsonOut(nameOf(*difference.quirk)) : JsonOut()}};
    if (difference.field == Field::Attribute) {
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

Text whereText(const Difference& difference)
{
    if (!difference.tensor) {
        return fieldText(difference);
    }
    return difference.output ? Text::tr("output %1, %2", *difference.tensor, fieldText(difference))
                             : Text::tr("input %1, %2", *difference.tensor, fieldText(difference));
}

Text changeText(const Difference& difference)
{
    const bool outside = difference.field == Field::ShapeRange && difference.request.number();
    return Text{(outside ? Text::tr("%1, outside %2") : Text::tr("%1, was %2")).pattern,
        {sideText(difference, difference.request), sideText(difference, difference.entry)}, true};
}

Text changesText(const std::vector<Difference>& differences)
{
    constexpr std::size_t mostNamed = 6;
    std::vector<Text> parts;
    for (const Difference& difference : differences) {
        if (!difference.echo) {
            parts.push_back(Text::tr("%1: %2", whereText(difference), changeText(difference)));
        }
    }
    if (const std::size_t count = parts.size(); count > mostNamed) {
        parts.resize(mostNamed);
        parts.push_back(Text::tr("%1 more", count - mostNamed));
    }
    return clauses(parts);
}

JsonOut toJson(const std::vector<Difference>& differences)
{
    JsonOut list = JsonOut::array();
    std::ranges::transform(differences, std::back_inserter(list), differenceJson);
    return list;
}

Text differenceNote(const Difference& difference, bool first)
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
    return sentences(notes);
}

Text verdictText(const Comparison& comparison)
{
    if (comparison.matches()) {
        return comparison.equal ? Text::tr("Hit: the entry serves the request, and the two are equal.")
                                : Text::tr("Hit: the entry serves the request.");
    }
    const Text first = Text::tr("Miss: %1.", differenceText(comparison.differences.front()));
    const auto more = static_cast<std::uint64_t>(
        std::ranges::count(comparison.differences.begin() + 1, comparison.differences.end(), false, &Difference::echo));
    return more == 0 ? first
                     : sentences({first,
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

std::optional<Text> whyUndecided(const Descriptor& entry, const Descriptor& request, RuleSet rules)
{
    if ((entry.unrecorded.isCut() || request.unrecorded.isCut()) && compare(rules, entry, request).matches()) {
        return Text::tr("Cannot tell: the text is cut short, and nothing before the cut differs. "
                        "ASCEND_GLOBAL_LOG_LEVEL=0 logs it whole.");
    }
    return std::nullopt;
}

Report comparisonReport(const Descriptor& entry, const Descriptor& request, RuleSet rules)
{
    if (const auto doubt = whyUndecided(entry, request, rules)) {
        return {*doubt, Tone::Warning};
    }
    const Comparison comparison = compare(rules, entry, request);
    Report report{
        verdictText(comparison), comparison.matches() ? Tone::Good : Tone::Bad, {}, {differenceTable(comparison)}};
    if (comparison.matches()) {
        for (const Quirk quirk : comparison.overlooked) {
            report.facts.push_back({Text::tr("Not compared"), {quirkText(quirk), Tone::Warning}});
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
        changed ? Cell(shorthand(*changed)) : Cell(Text::tr("No entry can serve this request."), Tone::Warning)});
    return report;
}

JsonOut comparisonJson(const Descriptor& entry, const Descriptor& request, RuleSet rules)
{
    const Comparison comparison = compare(rules, entry, request);
    const auto hash = [](const Descriptor& descriptor) {
        const auto value = geHash(descriptor);
        return value ? JsonOut(std::to_string(*value)) : JsonOut();
    };
    const auto changed = comparison.matches() ? std::nullopt : smallestChange(entry, request, rules);
    JsonOut json{{"version", 1}, {"match", comparison.matches()}, {"equal", comparison.equal},
        {"first_failure", comparison.matches() ? JsonOut() : JsonOut(nameOf(comparison.differences.front().field))},
        {"differences", toJson(comparison.differences)}, {"overlooked", JsonOut::array()}, {"entry_hash", hash(entry)},
        {"request_hash", hash(request)}, {"smallest_change", changed ? toJson(*changed) : JsonOut()}};
    for (const Quirk quirk : comparison.overlooked) {
        json["overlooked"].push_back(nameOf(quirk));
    }
    return json;
}

Report pairsReport(std::vector<DescriptorPair> pairs, RuleSet rules)
{
    const auto hits = static_cast<std::uint64_t>(std::ranges::count_if(
        pairs, [=](const DescriptorPair& pair) { return compare(rules, pair.entry, pair.request).matches(); }));
    Report report{Text::tr("%1 of %2 entries serve their request", countText(hits), countText(pairs.size()))};
    report.tables.push_back(TableOf<DescriptorPair>("pairs", Text::tr("Pairs"), std::move(pairs))
            .number(
                Text::tr("Line"), [](const DescriptorPair& pair) { return pair.line > 0 ? Cell(pair.line) : Cell(); })
            .words(Text::tr("Operator"), [](const DescriptorPair& pair) { return pair.request.opType; })
            .words(Text::tr("Verdict"),
                [=](const DescriptorPair& pair) {
                    const Comparison comparison = compare(rules, pair.entry, pair.request);
                    return Cell(verdictText(comparison), comparison.matches() ? Tone::Good : Tone::Bad);
                })
            .links([=](const DescriptorPair& pair, RowLinks& links) {
                links.pair = {pair.entry, pair.request};
                links.rules = rules;
            })
            .build(Text::tr("The file holds no pairs.")));
    return report;
}

} // namespace ks
