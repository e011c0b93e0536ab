#include "core/formats/package/static_key.h"

#include "core/base/strings.h"
#include "core/cache/ge_match.h"
#include "core/platform/sha256.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

void compareTensor(
    const BinarySlot& slot, const TensorDesc& asked, const Difference& where, std::vector<Difference>& differences)
{
    const TensorDesc& held = slot.tensors.front();
    const auto add = [&](Field field, Value entry, Value request, std::optional<std::size_t> dim = {}) {
        differences.push_back({.field = field,
            .entry = std::move(entry),
            .request = std::move(request),
            .tensor = where.tensor,
            .dim = dim,
            .output = where.output});
    };
    if (normalised(held.dtype, slot.parameter) != normalised(asked.dtype, slot.parameter)
        && std::ranges::count(slot.otherTypes, asked.dtype) == 0) {
        add(Field::Dtype, {held.dtype.name()}, {asked.dtype.name()});
    }
    const Format format = normalisedFormat(asked, slot.parameter);
    if (held.format != format && held.format != asked.format && std::ranges::count(slot.otherFormats, format) == 0) {
        add(Field::Format, {held.format.name()}, {format.name()});
    }
    if (held.hasAnyRank() || asked.hasAnyRank()) {
        return;
    }
    if (held.shape.size() != asked.shape.size()) {
        add(Field::Rank, Value::ofUnsigned(held.shape.size()), Value::ofUnsigned(asked.shape.size()));
        return;
    }
    for (std::size_t dim = 0; dim < held.shape.size(); ++dim) {
        const std::int64_t size = asked.shape[dim];
        const DimRange range =
            held.shapeRange.size() == held.shape.size() ? held.shapeRange[dim] : DimRange{0, DimRange::unbounded};
        if (held.shape[dim] >= 0 && held.shape[dim] != size) {
            add(Field::Shape, {held.shape[dim]}, {size}, dim);
        } else if (held.shape[dim] < 0 && size >= 0 && !range.contains(size)) {
            add(Field::ShapeRange, {Value::List{{range.low}, {range.high}}}, {size}, dim);
        }
    }
}

void compareSide(const std::vector<BinarySlot>& places, const std::vector<TensorDesc>& tensors, bool output,
    bool placeholders, std::vector<Difference>& differences)
{
    std::vector<KeyParameter> parameters;
    std::ranges::transform(places, std::back_inserter(parameters), &BinarySlot::parameter);
    if (tensors.size() > places.size() && std::ranges::none_of(parameters, &KeyParameter::list)) {
        differences.push_back({.field = Field::TensorCount,
            .entry = Value::ofUnsigned(places.size()),
            .request = Value::ofUnsigned(tensors.size()),
            .output = output});
    }
    const auto assigned = assignTensors(tensors, parameters);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const BinarySlot& slot = places[index];
        const Difference where{.tensor = index, .output = output};
        // Under placeholders an optional tensor is no part of the key.
        if (slot.parameter.optional && placeholders) {
            continue;
        }
        if (slot.tensors.empty() != assigned[index].empty()
            || (slot.parameter.list && slot.tensors.size() != assigned[index].size() && !placeholders)) {
            differences.push_back({.field = Field::TensorCount,
                .entry = Value::ofUnsigned(slot.tensors.size()),
                .request = Value::ofUnsigned(assigned[index].size()),
                .tensor = index,
                .output = output});
        } else if (!slot.tensors.empty()) {
            compareTensor(slot, assigned[index].front(), where, differences);
        }
    }
}

/// Null, "ALL" and a list of -1 serve any value, and floats are no part of the key.
bool servesAnyValue(const BinaryAttribute& attribute)
{
    const auto* list = std::get_if<Value::List>(&attribute.value.held);
    return attribute.value.isNull() || attribute.value == Value{std::string("ALL")}
    || attribute.dtype.ends_with("float")
        || (list && std::ranges::all_of(*list, [](const Value& each) { return each.number() == -1; }));
}

std::string dtypeName(const DataType& dtype)
{
    const std::string name = lowered(dtype.name().substr(dtype.name().starts_with("DT_") ? 3 : 0));
    return name == "float" ? "float32" : name == "bf16" ? "bfloat16" : name;
}

JsonOut slotsJson(const std::vector<BinarySlot>& places, bool placeholders)
{
    JsonOut list = JsonOut::array();
    for (const BinarySlot& slot : places) {
        JsonOut tensors = JsonOut::array();
        for (const TensorDesc& tensor : slot.tensors) {
            tensors.push_back(
                {{"dtype", dtypeName(tensor.dtype)}, {"format", tensor.format.name()}, {"shape", tensor.shape}});
        }
        const bool absent = tensors.empty() || (slot.parameter.optional && placeholders);
        list.push_back(absent ? JsonOut() : slot.parameter.list ? tensors : tensors.front());
    }
    return list;
}

} // namespace

std::vector<Difference> staticDifferences(const PrebuiltBinary& binary, const PackageCall& call)
{
    std::vector<Difference> differences;
    compareSide(binary.inputs, call.descriptor.tensors, false, binary.placeholders, differences);
    compareSide(binary.outputs, call.descriptor.outputs, true, binary.placeholders, differences);
    const auto add = [&](const std::string& name, Value entry, Value request) {
        differences.push_back(
            {.field = Field::Attribute, .entry = std::move(entry), .request = std::move(request), .attribute = name});
    };
    // An attribute that the call does not give may be anything, so every candidate is listed.
    for (const BinaryAttribute& attribute : binary.attributes) {
        const auto given = call.descriptor.attributes.find(attribute.name);
        if (given != call.descriptor.attributes.end() && binary.descriptor.attributes.contains(attribute.name)
            && !servesAnyValue(attribute) && !sameInGeBlob(attribute.value, given->second)) {
            add(attribute.name, attribute.value, given->second);
        }
    }
    if (binary.deterministic.value_or(call.deterministic) != call.deterministic) {
        add("deterministic", {*binary.deterministic}, {call.deterministic});
    }
    const std::string mode(implementationModes.at(call.mode));
    if (call.mode != 0 && !binary.modes.empty() && std::ranges::count(binary.modes, mode) == 0) {
        add("impl_mode", {joined(binary.modes, ",")}, {mode});
    }
    return differences;
}

std::string staticKeyOf(const PrebuiltBinary& binary, std::size_t mode)
{
    JsonOut json = JsonOut::object();
    for (const BinaryAttribute& attribute : binary.attributes) {
        json["attrs"].push_back({{"dtype", attribute.dtype},
            {"value", attribute.dtype.ends_with("float") ? JsonOut() : toJson(attribute.value)}});
    }
    if (mode != 0 && !binary.modes.empty()) {
        json["buildOptions"]["implMode"] = implementationModes.at(mode);
    }
    json["buildOptions"]["status_check"] = "true";
    json["inputs"] = slotsJson(binary.inputs, binary.placeholders);
    json["outputs"] = slotsJson(binary.outputs, false);
    return sha256(oneLine(json));
}

} // namespace ks
