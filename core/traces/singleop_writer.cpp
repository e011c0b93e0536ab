#include "core/traces/singleop.h"

#include "core/cache/acl_view.h"

#include <nlohmann/json.hpp>
#include <set>

namespace ks {
namespace {

/// Without its sub-format and C0, which atc works out itself.
std::optional<std::string> formatName(const Format& format)
{
    const Format primary = Format::numbered(format.number().value_or(0xFF) & 0xFFU);
    return singleOpTakes(primary) ? std::optional(primary.name()) : std::nullopt;
}

Result<JsonOut> tensorJson(const TensorDesc& tensor)
{
    const bool absent = tensor.dtype == DataType();
    const auto type = absent ? "UNDEFINED" : singleOpName(tensor.dtype);
    const auto format = absent ? "RESERVED" : formatName(tensor.format);
    if (!type || !format || (tensor.originFormat != tensor.format && !formatName(tensor.originFormat))) {
        return badInput(Text::tr("atc --singleop has no %1",
            type ? (format ? tensor.originFormat : tensor.format).name() : tensor.dtype.name()));
    }
    JsonOut json{{"type", *type}, {"format", *format}, {"shape", tensor.shape}};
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
            const DimRange range = tensor.shapeRange.size() == tensor.shape.size() ? tensor.shapeRange[dim]
                                                                                   : DimRange{0, DimRange::unbounded};
            json["shape_range"].push_back({std::max<std::int64_t>(range.low, 0), range.high});
        }
    }
    return json;
}

/// Operator types with the names of their attributes.
using AttributeSet = std::set<std::pair<std::string, std::string>>;

std::string typeName(const Value& value)
{
    if (const auto* list = std::get_if<Value::List>(&value.held)) {
        const bool real =
            std::ranges::any_of(*list, [](const Value& each) { return std::holds_alternative<double>(each.held); });
        return "list_" + (real ? "float" : list->empty() ? "int" : typeName(list->front()));
    }
    return std::array{"", "bool", "int", "int", "float", "string"}.at(value.held.index());
}

/// An attribute has one type, so a single value with a fraction tells it for all.
AttributeSet floatAttributesOf(const std::vector<Descriptor>& entries)
{
    AttributeSet floats;
    for (const Descriptor& entry : entries) {
        for (const auto& [name, value] : entry.attributes) {
            if (typeName(value).ends_with("float")) {
                floats.emplace(entry.opType, name);
            }
        }
    }
    return floats;
}

/// Whether it is written as an integer only because its source printed no type.
bool isUntypedInteger(const Descriptor& entry, const Value& value)
{
    const std::string type = typeName(value);
    return entry.unrecorded.attributeTypes && (type == "int" || type == "list_int");
}

void noteGuessedTypes(const Descriptor& entry, const AttributeSet& floats, SingleOpLosses& losses)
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

void leaveOut(const Descriptor& entry, const Text& reason, SingleOpLosses& losses)
{
    losses.leftOut.push_back({entry.opType, reason});
    losses.warnings.push_back({Severity::Warning, Text::tr("an entry of %1 is left out: %2", entry.opType, reason)});
}

Result<JsonOut> operatorJson(const Descriptor& entry, const AttributeSet& floats)
{
    JsonOut json{{"op", entry.opType}, {"input_desc", JsonOut::array()}, {"output_desc", JsonOut::array()}};
    for (const auto& [key, tensors] :
        {std::pair("input_desc", &entry.tensors), std::pair("output_desc", &entry.outputs)}) {
        for (const TensorDesc& tensor : *tensors) {
            KS_SET(json[key].emplace_back(), tensorJson(tensor));
        }
    }
    for (const auto& [name, value] : entry.attributes) {
        std::string type = typeName(value);
        if (isUntypedInteger(entry, value) && floats.contains({entry.opType, name})) {
            type = type == "int" ? "float" : "list_float";
        }
        json["attr"].push_back({{"name", name}, {"type", type}, {"value", toJson(value)}});
    }
    // Whatever is written must read back.
    std::vector<Text> ignored;
    const Json written = Json::parse(oneLine(json));
    KS_CHECK(readSingleOp(JsonField(written), ignored));
    return json;
}

} // namespace

JsonOut toSingleOps(const std::vector<Descriptor>& entries, RuleSet rules, SingleOpLosses& losses)
{
    const AttributeSet floats = floatAttributesOf(entries);
    JsonOut list = JsonOut::array();
    for (const Descriptor& entry : entries) {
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

} // namespace ks
