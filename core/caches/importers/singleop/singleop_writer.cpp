#include "core/caches/importers/singleop/singleop.h"
#include "core/caches/match/ascendcl_view.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::caches {
namespace {

/// Without its sub-format and C0, which atc works out itself.
std::optional<std::string> formatName(const tensor::Format& format)
{
    const tensor::Format primary = tensor::Format::numbered(format.number().value_or(0xFF) & 0xFFU);
    return singleOpTakes(primary) ? std::optional(primary.name()) : std::nullopt;
}

Result<text::JsonOut> tensorJson(const tensor::TensorDesc& tensor)
{
    const bool absent = tensor.dtype == tensor::DataType();
    const auto type = absent ? "UNDEFINED" : singleOpName(tensor.dtype);
    const auto format = absent ? "RESERVED" : formatName(tensor.format);
    const auto lacks = [](const std::string& name) { return badInput(Text::tr("atc --singleop has no %1", name)); };
    if (!type) {
        return lacks(tensor.dtype.name());
    }
    if (!format) {
        return lacks(tensor.format.name());
    }
    if (tensor.originFormat != tensor.format && !formatName(tensor.originFormat)) {
        return lacks(tensor.originFormat.name());
    }
    text::JsonOut json{{"type", *type}, {"format", *format}, {"shape", tensor.shape}};
    if (absent || *format != tensor.format.fullName()) {
        json["traced_format"] = tensor.format.fullName();
    }
    if (tensor.originFormat != tensor.format) {
        json["origin_format"] = *formatName(tensor.originFormat);
    }
    if (tensor.originShape != tensor.shape) {
        json["origin_shape"] = tensor.originShape;
    }
    for (std::size_t dim = 0; dim < tensor.shape.size() && !tensor.hasAnyRank(); ++dim) {
        if (tensor.shape[dim] < 0) {
            const tensor::DimRange range = tensor.shapeRange.size() == tensor.shape.size()
                ? tensor.shapeRange[dim]
                : tensor::DimRange{0, tensor::DimRange::unbounded};
            json["shape_range"].push_back({std::max<std::int64_t>(range.low, 0), range.high});
        }
    }
    return json;
}

/// Operator types with the names of their attributes.
using AttributeSet = std::set<std::pair<std::string, std::string>>;

std::string typeName(const descriptor::Value& value)
{
    if (const auto* list = std::get_if<descriptor::Value::List>(&value.held)) {
        const bool real = std::ranges::any_of(
            *list, [](const descriptor::Value& each) { return std::holds_alternative<double>(each.held); });
        if (real) {
            return "list_float";
        }
        return list->empty() ? "list_int" : "list_" + typeName(list->front());
    }
    return std::array{"", "bool", "int", "int", "float", "string"}.at(value.held.index());
}

/// An attribute has one type, so a single value with a fraction tells it for all.
AttributeSet floatAttributesOf(const std::vector<descriptor::Descriptor>& entries)
{
    AttributeSet floats;
    for (const descriptor::Descriptor& entry : entries) {
        for (const auto& [name, value] : entry.attributes) {
            if (typeName(value).ends_with("float")) {
                floats.emplace(entry.opType, name);
            }
        }
    }
    return floats;
}

/// Whether it is written as an integer only because its source printed no type.
bool isUntypedInteger(const descriptor::Descriptor& entry, const descriptor::Value& value)
{
    const std::string type = typeName(value);
    return entry.unrecorded.attributeTypes && (type == "int" || type == "list_int");
}

void noteGuessedTypes(const descriptor::Descriptor& entry, const AttributeSet& floats, SingleOpLosses& losses)
{
    for (const auto& [name, value] : entry.attributes) {
        const SingleOpLosses::GuessedType guess{entry.opType, name};
        if (isUntypedInteger(entry, value) && !floats.contains({entry.opType, name})
            && std::ranges::count(losses.guessed, guess) == 0) {
            losses.guessed.push_back(guess);
            losses.warnings.push_back({Severity::Warning,
                Text::tr("the log does not say the type of %1's attribute %2; it is written as %3, and serves no call "
                         "if it is a float",
                    entry.opType, name, typeName(value))});
        }
    }
}

void leaveOut(const descriptor::Descriptor& entry, const Text& reason, SingleOpLosses& losses)
{
    losses.leftOut.push_back({entry.opType, reason});
    losses.warnings.push_back({Severity::Warning, Text::tr("an entry of %1 is left out: %2", entry.opType, reason)});
}

Result<text::JsonOut> operatorJson(const descriptor::Descriptor& entry, const AttributeSet& floats)
{
    text::JsonOut json{
        {"op", entry.opType}, {"input_desc", text::JsonOut::array()}, {"output_desc", text::JsonOut::array()}};
    for (const auto& [key, tensors] :
        {std::pair("input_desc", &entry.tensors), std::pair("output_desc", &entry.outputs)}) {
        for (const tensor::TensorDesc& tensor : *tensors) {
            KS_SET(json[key].emplace_back(), tensorJson(tensor));
        }
    }
    for (const auto& [name, value] : entry.attributes) {
        std::string type = typeName(value);
        if (isUntypedInteger(entry, value) && floats.contains({entry.opType, name})) {
            type = type == "int" ? "float" : "list_float";
        }
        json["attr"].push_back({{"name", name}, {"type", type}, {"value", descriptor::toJson(value)}});
    }
    // Whatever is written must read back.
    std::vector<Text> ignored;
    const text::Json written = text::Json::parse(text::oneLine(json));
    KS_CHECK(readSingleOp(text::JsonField(written), ignored));
    return json;
}

} // namespace

text::JsonOut toSingleOps(const std::vector<descriptor::Descriptor>& entries, RuleSet rules, SingleOpLosses& losses)
{
    const AttributeSet floats = floatAttributesOf(entries);
    text::JsonOut list = text::JsonOut::array();
    for (const descriptor::Descriptor& entry : entries) {
        if (const auto obstacle = whyAtcCannotServe(entry, rules)) {
            leaveOut(entry, *obstacle, losses);
            continue;
        }
        auto json = operatorJson(entry, floats);
        if (!json) {
            leaveOut(entry, json.error().message, losses);
            continue;
        }
        noteGuessedTypes(entry, floats, losses);
        if (!entry.binaries.empty() || !entry.scopeId.empty()) {
            losses.warnings.push_back({Severity::Warning,
                Text::tr("an entry of %1 is written without its constants and scope", entry.opType)});
        }
        list.push_back(std::move(*json));
    }
    return list;
}

} // namespace ks::caches
