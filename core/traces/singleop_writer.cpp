#include "core/traces/singleop.h"

#include <nlohmann/json.hpp>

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

std::string typeName(const Value& value)
{
    if (const auto* list = std::get_if<Value::List>(&value.held)) {
        const bool real =
            std::ranges::any_of(*list, [](const Value& each) { return std::holds_alternative<double>(each.held); });
        return "list_" + (real ? "float" : list->empty() ? "int" : typeName(list->front()));
    }
    return std::array{"", "bool", "int", "int", "float", "string"}.at(value.held.index());
}

Result<JsonOut> operatorJson(const Descriptor& entry)
{
    JsonOut json{{"op", entry.opType}, {"input_desc", JsonOut::array()}, {"output_desc", JsonOut::array()}};
    for (const auto& [key, tensors] :
        {std::pair("input_desc", &entry.tensors), std::pair("output_desc", &entry.outputs)}) {
        for (const TensorDesc& tensor : *tensors) {
            KS_SET(json[key].emplace_back(), tensorJson(tensor));
        }
    }
    for (const auto& [name, value] : entry.attributes) {
        json["attr"].push_back({{"name", name}, {"type", typeName(value)}, {"value", toJson(value)}});
    }
    // Whatever is written must read back.
    std::vector<Text> ignored;
    const Json written = Json::parse(oneLine(json));
    KS_CHECK(readSingleOp(JsonField(written), ignored));
    return json;
}

} // namespace

JsonOut toSingleOps(const std::vector<Descriptor>& entries, Problems& warnings)
{
    JsonOut list = JsonOut::array();
    for (const Descriptor& entry : entries) {
        auto json = operatorJson(entry);
        if (!json) {
            warnings.push_back(
                {Severity::Warning, Text::tr("an entry of %1 is left out: %2", entry.opType, json.error().message)});
            continue;
        }
        if (!entry.binaries.empty() || !entry.scopeId.empty()) {
            warnings.push_back({Severity::Warning,
                Text::tr("an entry of %1 is written without its constants and scope", entry.opType)});
        }
        list.push_back(std::move(*json));
    }
    return list;
}

} // namespace ks
