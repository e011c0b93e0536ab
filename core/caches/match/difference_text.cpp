#include "core/caches/match/difference_text.h"

#include "core/descriptor/descriptor_json.h"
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
    const Text asked = sideText(difference, difference.request);
    const Text held = sideText(difference, difference.entry);
    return outside ? Text::tr("%1, outside %2", asked, held) : Text::tr("%1, was %2", asked, held);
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
    return more == 0
        ? first
        : present::sentences({first, Text::plural("%n more fields differ.", "%n more field differs.", more)});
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

} // namespace ks::caches
