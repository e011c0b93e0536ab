#include "core/formats/pack/pack_descriptor.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks {
namespace {

const Json* either(const Json& object, std::string_view key, std::string_view otherKey)
{
    const Json* value = member(object, key);
    return value ? value : member(object, otherKey);
}

std::optional<Format> formatOf(const Json* value)
{
    const auto name = asString(value);
    return name ? std::optional(Format::named(*name == "DefaultFormat" ? "ND" : *name)) : std::nullopt;
}

/// Nothing for the placeholders of absent optional tensors, which have no type or no shape.
std::optional<TensorDesc> tensorOf(const Json& json)
{
    const auto dtype = asString(either(json, "dtype", "data_type"));
    const auto shape = asIntegers(member(json, "shape"));
    if (!dtype || !shape) {
        return std::nullopt;
    }
    const Format format = formatOf(member(json, "format")).value_or(Format());
    TensorDesc tensor{DataType::named(*dtype), format, formatOf(member(json, "ori_format")).value_or(format), *shape,
        asIntegers(member(json, "ori_shape")).value_or(*shape)};
    if (!tensor.isDynamic() || tensor.hasAnyRank()) {
        return tensor;
    }
    const auto ranges = asList(either(json, "shape_range", "range"));
    for (const Json& range : ranges) {
        if (range.is_array() && range.size() == 2) {
            tensor.shapeRange.push_back(
                {asInteger(&range[0]).value_or(0), asInteger(&range[1]).value_or(DimRange::unbounded)});
        }
    }
    // In these files a bare -1 is any size on that axis, which GE's rules can only say with a range.
    for (std::size_t dim = 0; ranges.empty() && dim < shape->size(); ++dim) {
        const std::int64_t size = (*shape)[dim];
        tensor.shapeRange.push_back(size < 0 ? DimRange{0, DimRange::unbounded} : DimRange{size, size});
    }
    return tensor;
}

/// A dynamic input is a list of tensors within the list.
void appendTensors(const Json* list, std::vector<TensorDesc>& tensors)
{
    for (const Json& element : asList(list)) {
        if (auto tensor = tensorOf(element)) {
            tensors.push_back(std::move(*tensor));
        }
        appendTensors(&element, tensors);
    }
}

void addAttributes(const Json* list, const std::string& prefix, Attributes& attributes)
{
    for (const Json& attribute : asList(list)) {
        const auto name = asString(member(attribute, "name"));
        const Json* written = member(attribute, "value");
        if (const auto value = written ? valueFromJson(*written) : std::nullopt; name && value && !value->isNull()) {
            attributes.emplace(prefix + *name, *value);
        }
    }
}

/// One descriptor for the operators that were compiled into one kernel: "Conv2D+Add".
Descriptor fusedDescriptor(const std::vector<const Json*>& ops, std::string_view typeKey, std::string_view attrsKey)
{
    const auto typeOf = [&](const Json* op) { return asString(member(op, typeKey)).value_or(""); };
    Descriptor descriptor{.opType = joined(ops, "+", typeOf), .unrecorded = {.constants = true, .absentInputs = true}};
    for (std::size_t index = 0; index < ops.size(); ++index) {
        const std::string prefix = ops.size() == 1 ? "" : typeOf(ops[index]) + std::to_string(index) + ".";
        addAttributes(member(ops[index], attrsKey), prefix, descriptor.attributes);
    }
    return descriptor;
}

std::optional<Descriptor> fromTbeInfo(const Json* opList)
{
    std::vector<const Json*> ops;
    std::set<std::optional<std::string>> produced;
    for (const Json& op : asList(opList)) {
        if (asString(member(op, "type")) != "Data") {
            ops.push_back(&op);
        }
    }
    if (ops.empty()) {
        return std::nullopt;
    }
    Descriptor descriptor = fusedDescriptor(ops, "type", "attrs");
    for (const Json* op : ops) {
        // What an earlier operator of the kernel made is not an input of the kernel.
        for (const Json& input : asList(member(op, "input_desc"))) {
            const auto tensor = tensorOf(input);
            if (tensor && !produced.contains(asString(member(input, "name")))) {
                descriptor.tensors.push_back(*tensor);
            }
            appendTensors(&input, descriptor.tensors);
        }
        for (const Json& output : asList(member(op, "output_desc"))) {
            produced.insert(asString(member(output, "name")));
        }
    }
    appendTensors(member(ops.back(), "output_desc"), descriptor.outputs);
    return descriptor;
}

std::optional<Descriptor> fromAkgInfo(const Json& info)
{
    std::vector<const Json*> ops;
    for (const Json& op : asList(member(info, "op_desc"))) {
        ops.push_back(&op);
    }
    if (ops.empty() && member(info, "input_desc")) {
        ops.push_back(&info); // a single operator is described at the top level
    }
    if (ops.empty()) {
        return std::nullopt;
    }
    Descriptor descriptor = fusedDescriptor(ops, "name", "attr");
    appendTensors(member(info, "input_desc"), descriptor.tensors);
    appendTensors(member(info, "output_desc"), descriptor.outputs);
    return descriptor;
}

} // namespace

Descriptor descriptorFromSupportInfo(const Json& supportInfo, std::string_view fallbackName)
{
    const auto keys = asList(member(supportInfo, "simplifiedKey"));
    const std::string key = asString(keys.empty() ? member(supportInfo, "simplifiedKey") : keys.data()).value_or("");
    Descriptor descriptor{std::string(key.empty() ? split(fallbackName, '_').front() : split(key, '/').front())};
    appendTensors(member(supportInfo, "inputs"), descriptor.tensors);
    appendTensors(member(supportInfo, "outputs"), descriptor.outputs);
    // Key mode 0 ignores attributes, and the values written then are placeholders.
    const bool ignoresAttributes = asInteger(member(supportInfo, "simplifiedKeyMode")) == 0;
    descriptor.unrecorded = {.attributes = ignoresAttributes, .constants = true, .absentInputs = true};
    if (!ignoresAttributes) {
        addAttributes(member(supportInfo, "attrs"), "", descriptor.attributes);
    }
    return descriptor;
}

std::vector<TensorDesc> tensorsFromSupportInfo(const Json& list)
{
    std::vector<TensorDesc> tensors;
    appendTensors(&list, tensors);
    return tensors;
}

std::optional<Descriptor> descriptorFromInfo(const Json& info)
{
    const Json* job = member(info, "job_content");
    const Json* opList = member(job ? *job : info, "op_list");
    return opList ? fromTbeInfo(opList) : fromAkgInfo(info);
}

} // namespace ks
