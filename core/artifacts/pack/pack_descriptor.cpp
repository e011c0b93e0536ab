#include "core/artifacts/pack/pack_descriptor.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::artifacts {
namespace {

const text::Json* either(const text::Json& object, std::string_view key, std::string_view otherKey)
{
    const text::Json* value = text::member(object, key);
    return value ? value : text::member(object, otherKey);
}

std::optional<tensor::Format> formatOf(const text::Json* value)
{
    const auto name = text::asString(value);
    if (!name) {
        return std::nullopt;
    }
    return tensor::Format::named(*name == "DefaultFormat" ? "ND" : *name);
}

/// Nothing for the placeholders of absent optional tensors, which have no type or no shape.
std::optional<tensor::TensorDesc> tensorOf(const text::Json& json)
{
    const auto dtype = text::asString(either(json, "dtype", "data_type"));
    const auto shape = text::asIntegers(text::member(json, "shape"));
    if (!dtype || !shape) {
        return std::nullopt;
    }
    const tensor::Format format = formatOf(text::member(json, "format")).value_or(tensor::Format());
    tensor::TensorDesc tensor{
        .dtype = tensor::DataType::named(*dtype),
        .format = format,
        .originFormat = formatOf(text::member(json, "ori_format")).value_or(format),
        .shape = *shape,
        .originShape = text::asIntegers(text::member(json, "ori_shape")).value_or(*shape),
    };
    if (!tensor.isDynamic() || tensor.hasAnyRank()) {
        return tensor;
    }
    const auto ranges = text::asList(either(json, "shape_range", "range"));
    for (const text::Json& range : ranges) {
        if (range.is_array() && range.size() == 2) {
            tensor.shapeRange.push_back({text::asInteger(&range[0]).value_or(0),
                text::asInteger(&range[1]).value_or(tensor::DimRange::unbounded)});
        }
    }
    // In these files a bare -1 is any size on that axis, which GE's rules can only say with a range.
    for (std::size_t dim = 0; ranges.empty() && dim < shape->size(); ++dim) {
        const std::int64_t size = (*shape)[dim];
        tensor.shapeRange.push_back(
            size < 0 ? tensor::DimRange{0, tensor::DimRange::unbounded} : tensor::DimRange{size, size});
    }
    return tensor;
}

/// A dynamic input is a list of tensors within the list.
void appendTensors(const text::Json* list, std::vector<tensor::TensorDesc>& tensors)
{
    for (const text::Json& element : text::asList(list)) {
        if (auto tensor = tensorOf(element)) {
            tensors.push_back(std::move(*tensor));
        }
        appendTensors(&element, tensors);
    }
}

void addAttributes(const text::Json* list, const std::string& prefix, descriptor::Attributes& attributes)
{
    for (const text::Json& attribute : text::asList(list)) {
        const auto name = text::asString(text::member(attribute, "name"));
        const text::Json* written = text::member(attribute, "value");
        if (const auto value = written ? descriptor::valueFromJson(*written) : std::nullopt;
            name && value && !value->isNull()) {
            attributes.emplace(prefix + *name, *value);
        }
    }
}

/// One descriptor for the operators that were compiled into one kernel: "Conv2D+Add".
descriptor::Descriptor fusedDescriptor(
    const std::vector<const text::Json*>& ops, std::string_view typeKey, std::string_view attrsKey)
{
    const auto typeOf = [&](const text::Json* op) { return text::asString(text::member(op, typeKey)).value_or(""); };
    descriptor::Descriptor descriptor{
        .opType = joined(ops, "+", typeOf), .unrecorded = {.constants = true, .absentInputs = true}};
    for (std::size_t index = 0; index < ops.size(); ++index) {
        const std::string prefix = ops.size() == 1 ? "" : typeOf(ops[index]) + std::to_string(index) + ".";
        addAttributes(text::member(ops[index], attrsKey), prefix, descriptor.attributes);
    }
    return descriptor;
}

std::optional<descriptor::Descriptor> fromTbeInfo(const text::Json* opList)
{
    std::vector<const text::Json*> ops;
    std::set<std::optional<std::string>> produced;
    for (const text::Json& op : text::asList(opList)) {
        if (text::asString(text::member(op, "type")) != "Data") {
            ops.push_back(&op);
        }
    }
    if (ops.empty()) {
        return std::nullopt;
    }
    descriptor::Descriptor descriptor = fusedDescriptor(ops, "type", "attrs");
    for (const text::Json* op : ops) {
        // What an earlier operator of the kernel made is not an input of the kernel.
        for (const text::Json& input : text::asList(text::member(op, "input_desc"))) {
            const auto tensor = tensorOf(input);
            if (tensor && !produced.contains(text::asString(text::member(input, "name")))) {
                descriptor.tensors.push_back(*tensor);
            }
            appendTensors(&input, descriptor.tensors);
        }
        for (const text::Json& output : text::asList(text::member(op, "output_desc"))) {
            produced.insert(text::asString(text::member(output, "name")));
        }
    }
    appendTensors(text::member(ops.back(), "output_desc"), descriptor.outputs);
    return descriptor;
}

std::optional<descriptor::Descriptor> fromAkgInfo(const text::Json& info)
{
    std::vector<const text::Json*> ops;
    for (const text::Json& op : text::asList(text::member(info, "op_desc"))) {
        ops.push_back(&op);
    }
    if (ops.empty() && text::member(info, "input_desc")) {
        ops.push_back(&info); // a single operator is described at the top level
    }
    if (ops.empty()) {
        return std::nullopt;
    }
    descriptor::Descriptor descriptor = fusedDescriptor(ops, "name", "attr");
    appendTensors(text::member(info, "input_desc"), descriptor.tensors);
    appendTensors(text::member(info, "output_desc"), descriptor.outputs);
    return descriptor;
}

} // namespace

descriptor::Descriptor descriptorFromSupportInfo(const text::Json& supportInfo, std::string_view fallbackName)
{
    const auto keys = text::asList(text::member(supportInfo, "simplifiedKey"));
    const std::string key =
        text::asString(keys.empty() ? text::member(supportInfo, "simplifiedKey") : keys.data()).value_or("");
    descriptor::Descriptor descriptor{
        std::string(key.empty() ? split(fallbackName, '_').front() : split(key, '/').front())};
    appendTensors(text::member(supportInfo, "inputs"), descriptor.tensors);
    appendTensors(text::member(supportInfo, "outputs"), descriptor.outputs);
    // Key mode 0 ignores attributes, and the values written then are placeholders.
    const bool ignoresAttributes = text::asInteger(text::member(supportInfo, "simplifiedKeyMode")) == 0;
    descriptor.unrecorded = {.attributes = ignoresAttributes, .constants = true, .absentInputs = true};
    if (!ignoresAttributes) {
        addAttributes(text::member(supportInfo, "attrs"), "", descriptor.attributes);
    }
    return descriptor;
}

std::vector<tensor::TensorDesc> tensorsFromSupportInfo(const text::Json& list)
{
    std::vector<tensor::TensorDesc> tensors;
    appendTensors(&list, tensors);
    return tensors;
}

std::optional<descriptor::Descriptor> descriptorFromInfo(const text::Json& info)
{
    const text::Json* job = text::member(info, "job_content");
    const text::Json* opList = text::member(job ? *job : info, "op_list");
    return opList ? fromTbeInfo(opList) : fromAkgInfo(info);
}

} // namespace ks::artifacts
