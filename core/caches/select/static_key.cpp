#include "core/caches/select/static_key.h"

#include "core/base/strings.h"
#include "core/caches/match/ge_match.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

void compareTensor(const artifacts::BinarySlot& slot, const tensor::TensorDesc& asked,
    const descriptor::Difference& where, std::vector<descriptor::Difference>& differences)
{
    const tensor::TensorDesc& held = slot.tensors.front();
    const auto add = [&](descriptor::Field field, descriptor::Value entry, descriptor::Value request,
                         std::optional<std::size_t> dim = {}) {
        differences.push_back({.field = field,
            .entry = std::move(entry),
            .request = std::move(request),
            .tensor = where.tensor,
            .dim = dim,
            .output = where.output});
    };
    if (artifacts::normalised(held.dtype, slot.parameter) != artifacts::normalised(asked.dtype, slot.parameter)
        && std::ranges::count(slot.otherTypes, asked.dtype) == 0) {
        add(descriptor::Field::Dtype, {held.dtype.name()}, {asked.dtype.name()});
    }
    const tensor::Format format = artifacts::normalisedFormat(asked, slot.parameter);
    if (held.format != format && held.format != asked.format && std::ranges::count(slot.otherFormats, format) == 0) {
        add(descriptor::Field::Format, {held.format.name()}, {format.name()});
    }
    if (held.hasAnyRank() || asked.hasAnyRank()) {
        return;
    }
    if (held.shape.size() != asked.shape.size()) {
        add(descriptor::Field::Rank, descriptor::Value::ofUnsigned(held.shape.size()),
            descriptor::Value::ofUnsigned(asked.shape.size()));
        return;
    }
    for (std::size_t dim = 0; dim < held.shape.size(); ++dim) {
        const std::int64_t size = asked.shape[dim];
        const tensor::DimRange range = held.shapeRange.size() == held.shape.size()
            ? held.shapeRange[dim]
            : tensor::DimRange{0, tensor::DimRange::unbounded};
        if (held.shape[dim] >= 0 && held.shape[dim] != size) {
            add(descriptor::Field::Shape, {held.shape[dim]}, {size}, dim);
        } else if (held.shape[dim] < 0 && size >= 0 && !range.contains(size)) {
            add(descriptor::Field::ShapeRange, {descriptor::Value::List{{range.low}, {range.high}}}, {size}, dim);
        }
    }
}

void compareSide(const std::vector<artifacts::BinarySlot>& binarySlots, const std::vector<tensor::TensorDesc>& tensors,
    bool output, bool placeholders, std::vector<descriptor::Difference>& differences)
{
    std::vector<artifacts::KeyParameter> parameters;
    std::ranges::transform(binarySlots, std::back_inserter(parameters), &artifacts::BinarySlot::parameter);
    if (tensors.size() > binarySlots.size() && std::ranges::none_of(parameters, &artifacts::KeyParameter::list)) {
        differences.push_back({.field = descriptor::Field::TensorCount,
            .entry = descriptor::Value::ofUnsigned(binarySlots.size()),
            .request = descriptor::Value::ofUnsigned(tensors.size()),
            .output = output});
    }
    const auto assigned = artifacts::assignTensors(tensors, parameters);
    for (std::size_t index = 0; index < binarySlots.size(); ++index) {
        const artifacts::BinarySlot& slot = binarySlots[index];
        const descriptor::Difference where{.tensor = index, .output = output};
        // Under placeholders an optional tensor is no part of the key.
        if (slot.parameter.optional && placeholders) {
            continue;
        }
        if (slot.tensors.empty() != assigned[index].empty()
            || (slot.parameter.list && slot.tensors.size() != assigned[index].size() && !placeholders)) {
            differences.push_back({.field = descriptor::Field::TensorCount,
                .entry = descriptor::Value::ofUnsigned(slot.tensors.size()),
                .request = descriptor::Value::ofUnsigned(assigned[index].size()),
                .tensor = index,
                .output = output});
        } else if (!slot.tensors.empty()) {
            compareTensor(slot, assigned[index].front(), where, differences);
        }
    }
}

/// Null, "ALL" and a list of -1 serve any value, and floats are no part of the key.
bool servesAnyValue(const artifacts::BinaryAttribute& attribute)
{
    const auto* list = std::get_if<descriptor::Value::List>(&attribute.value.held);
    return attribute.value.isNull() || attribute.value == descriptor::Value{std::string("ALL")}
    || attribute.dtype.ends_with("float")
        || (list && std::ranges::all_of(*list, [](const descriptor::Value& each) { return each.number() == -1; }));
}

std::string dtypeName(const tensor::DataType& dtype)
{
    const std::string name = lowered(dtype.name().substr(dtype.name().starts_with("DT_") ? 3 : 0));
    if (name == "float") {
        return "float32";
    }
    return name == "bf16" ? "bfloat16" : name;
}

text::JsonOut slotsJson(const std::vector<artifacts::BinarySlot>& binarySlots, bool placeholders)
{
    text::JsonOut list = text::JsonOut::array();
    for (const artifacts::BinarySlot& slot : binarySlots) {
        text::JsonOut tensors = text::JsonOut::array();
        for (const tensor::TensorDesc& tensor : slot.tensors) {
            tensors.push_back(
                {{"dtype", dtypeName(tensor.dtype)}, {"format", tensor.format.name()}, {"shape", tensor.shape}});
        }
        const bool absent = tensors.empty() || (slot.parameter.optional && placeholders);
        if (absent) {
            list.push_back(text::JsonOut());
        } else {
            list.push_back(slot.parameter.list ? tensors : tensors.front());
        }
    }
    return list;
}

} // namespace

std::vector<descriptor::Difference> staticDifferences(
    const artifacts::PrebuiltBinary& binary, const artifacts::PackageCall& call)
{
    std::vector<descriptor::Difference> differences;
    compareSide(binary.inputs, call.descriptor.tensors, false, binary.placeholders, differences);
    compareSide(binary.outputs, call.descriptor.outputs, true, binary.placeholders, differences);
    const auto add = [&](const std::string& name, descriptor::Value entry, descriptor::Value request) {
        differences.push_back({.field = descriptor::Field::Attribute,
            .entry = std::move(entry),
            .request = std::move(request),
            .attribute = name});
    };
    // An attribute that the call does not give may be anything, so every candidate is listed.
    for (const artifacts::BinaryAttribute& attribute : binary.attributes) {
        const auto given = call.descriptor.attributes.find(attribute.name);
        if (given != call.descriptor.attributes.end() && binary.descriptor.attributes.contains(attribute.name)
            && !servesAnyValue(attribute) && !sameInGeBlob(attribute.value, given->second)) {
            add(attribute.name, attribute.value, given->second);
        }
    }
    if (binary.deterministic.value_or(call.deterministic) != call.deterministic) {
        add("deterministic", {*binary.deterministic}, {call.deterministic});
    }
    const std::string mode(artifacts::implementationModes.at(call.mode));
    if (call.mode != 0 && !binary.modes.empty() && std::ranges::count(binary.modes, mode) == 0) {
        add("impl_mode", {joined(binary.modes, ",")}, {mode});
    }
    return differences;
}

std::string staticKeyOf(const artifacts::PrebuiltBinary& binary, std::size_t mode)
{
    text::JsonOut json = text::JsonOut::object();
    for (const artifacts::BinaryAttribute& attribute : binary.attributes) {
        json["attrs"].push_back({{"dtype", attribute.dtype},
            {"value", attribute.dtype.ends_with("float") ? text::JsonOut() : descriptor::toJson(attribute.value)}});
    }
    if (mode != 0 && !binary.modes.empty()) {
        json["buildOptions"]["implMode"] = artifacts::implementationModes.at(mode);
    }
    json["buildOptions"]["status_check"] = "true";
    json["inputs"] = slotsJson(binary.inputs, binary.placeholders);
    json["outputs"] = slotsJson(binary.outputs, false);
    return os::sha256(text::oneLine(json));
}

} // namespace ks::caches
