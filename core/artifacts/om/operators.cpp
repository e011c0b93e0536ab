#include "core/artifacts/om/model.h"
#include "core/base/overloaded.h"
#include "core/base/strings.h"

#include <cmath>
#include <span>
#include <unordered_map>

namespace ks::artifacts::om {
namespace {

using KernelIndex = std::unordered_map<std::string_view, std::size_t>;

/// The names under which the operator's kernels are stored. Which rule applies depends on the attributes that
/// are there, not on the compiler's version.
std::vector<std::string_view> storeKeys(const Op& op)
{
    std::vector<std::string_view> keys;
    for (const auto prefix : elementsOf<std::string_view>(findAttribute(op.attributes, "_kernel_names_prefix"))) {
        keys.push_back(textAttribute(op.attributes, std::string(prefix.substr(0, 256)) + "_tbe_kernel_name"));
    }
    for (const std::string_view attribute : {"_tbe_kernel_name_for_load", "_kernelname"}) {
        if (const auto key = attributeAs<std::string_view>(op.attributes, attribute); key && keys.empty()) {
            keys.push_back(*key);
        }
    }
    if (keys.empty()) {
        keys.push_back(op.name);
    }
    if (const auto atomic = attributeAs<std::string_view>(op.attributes, "_atomic_tbe_kernel_name")) {
        keys.push_back(*atomic);
    }
    return keys;
}

/// `_kernel_bin_id` is the kernel's name without "__kernel0", then the SHA-256 of its binary.
void recordDigest(const Op& op, const StoreItem& kernel, KernelUse& use)
{
    constexpr std::size_t digits = 64;
    const std::string_view id = textAttribute(op.attributes, "_kernel_bin_id");
    const bool ownKernel = textAttribute(op.attributes, "_kernelname") == kernel.name
        || kernel.name == std::string(id.substr(0, id.size() - std::min(id.size(), digits))) + "__kernel0";
    if (ownKernel && id.size() > digits && fromHex(id.substr(id.size() - digits))) {
        use.recordedSha256 = id.substr(id.size() - digits);
    }
}

void linkTbeKernels(Model& model, Operator& linked, const KernelIndex& stored)
{
    for (const std::string_view key : storeKeys(*linked.op)) {
        if (const auto found = stored.find(key); found != stored.end()) {
            linked.kernels.push_back(found->second);
            linked.hasTbeKernel = true;
            ++model.kernelUses[found->second].operators;
            recordDigest(*linked.op, model.kernels[found->second], model.kernelUses[found->second]);
        }
    }
}

/// A custom AI CPU library is stored under the name of any one operator that uses it.
void linkAiCpuKernels(Model& model, std::span<Operator> operators, const KernelIndex& stored)
{
    KernelIndex byLibrary;
    for (const Operator& each : operators) {
        if (const auto found = stored.find(each.op->name); found != stored.end()) {
            byLibrary.emplace(textAttribute(each.op->attributes, "kernelSo"), found->second);
        }
    }
    byLibrary.erase("");
    for (Operator& each : operators) {
        if (const auto found = byLibrary.find(textAttribute(each.op->attributes, "kernelSo"));
            found != byLibrary.end()) {
            each.kernels.push_back(found->second);
            ++model.kernelUses[found->second].operators;
        }
    }
}

/// An input is "producer:output", within one graph. The output -1 is a control edge.
void linkProducers(std::span<Operator> graph, std::size_t firstIndex)
{
    std::unordered_map<std::string_view, std::size_t> byName;
    for (std::size_t index = 0; index < graph.size(); ++index) {
        byName.emplace(graph[index].op->name, firstIndex + index);
    }
    for (Operator& each : graph) {
        for (const std::string_view input : each.op->producers) {
            const std::size_t colon = input.rfind(':');
            const auto output = parseNumber<std::int64_t>(input.substr(colon + 1));
            const auto producer = colon != std::string_view::npos ? byName.find(input.substr(0, colon)) : byName.end();
            const bool known = output && producer != byName.end();
            if (output.value_or(0) >= 0) {
                each.inputs.push_back(
                    known ? std::optional(Port{producer->second, static_cast<std::size_t>(*output)}) : std::nullopt);
            } else if (known) {
                each.controlInputs.push_back(producer->second);
            }
        }
    }
}

/// The double with the float's shortest spelling, so that 0.1f reads as 0.1.
descriptor::Value floatValue(float number)
{
    return std::isfinite(number) ? descriptor::Value{parseNumber<double>(shortest(number)).value_or(number)}
                                 : descriptor::Value{shortest(number)};
}

descriptor::Value valueOf(const AttributeValue& value)
{
    const auto ofList = [](const AttributeValue::List& list) {
        descriptor::Value::List elements;
        std::ranges::transform(list, std::back_inserter(elements), valueOf);
        return descriptor::Value{std::move(elements)};
    };
    return std::visit(Overloaded{ofList, [](float number) { return floatValue(number); },
                          [](std::int64_t number) { return descriptor::Value{number}; },
                          [](bool flag) { return descriptor::Value{flag}; },
                          [&](const auto&) { return descriptor::Value{attributeText(value)}; }},
        value.held);
}

std::vector<std::uint32_t> absentIndices(const std::vector<Tensor>& tensors)
{
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < tensors.size(); ++index) {
        if (isPlaceholder(describe(tensors[index]))) {
            indices.push_back(index);
        }
    }
    return indices;
}

std::vector<tensor::TensorDesc> connectedTensors(const std::vector<Tensor>& tensors)
{
    std::vector<tensor::TensorDesc> described;
    std::ranges::transform(tensors, std::back_inserter(described), describe);
    std::erase_if(described, isPlaceholder);
    return described;
}

} // namespace

void linkTable(Model& model, std::size_t table, std::vector<LaunchTask> tasks)
{
    KernelIndex tbe;
    KernelIndex aiCpu;
    // Backwards, so that of two kernels with one name the first stays, as upstream keeps it.
    for (std::size_t end = model.kernels.size(); end > 0 && model.kernelUses[end - 1].table == table; --end) {
        const std::size_t index = end - 1;
        KernelIndex& byName = model.kernelUses[index].aiCpu ? aiCpu : tbe;
        byName[model.kernels[index].name] = index;
    }
    const std::size_t first = model.operators.size();
    std::unordered_map<std::int64_t, std::size_t> byId;
    for (const Graph& graph : model.definitions[table]->graphs) {
        for (const Op& op : graph.ops) {
            byId.emplace(op.id, model.operators.size());
            linkTbeKernels(model, model.operators.emplace_back(Operator{&op, table, graph.name}), tbe);
        }
        linkProducers(std::span(model.operators).last(graph.ops.size()), model.operators.size() - graph.ops.size());
    }
    linkAiCpuKernels(model, std::span(model.operators).subspan(first), aiCpu);
    for (LaunchTask& task : tasks) {
        const auto found = task.opId ? byId.find(*task.opId) : byId.end();
        model.launches.push_back(
            {std::move(task), table, found != byId.end() ? std::optional(found->second) : std::nullopt});
    }
}

std::optional<descriptor::Descriptor> singleOpOf(const Model& model)
{
    if (model.definitions.empty()) {
        return std::nullopt;
    }
    constexpr std::string_view prefix = "ATTR_MODEL_";
    descriptor::Descriptor descriptor{.unrecorded = {.constants = true}, .ascendCl = {.withoutStorageFormat = true}};
    for (const Attribute& attribute : model.definitions.front()->attributes) {
        if (!attribute.name.starts_with(prefix)) {
            continue;
        }
        const std::string_view name = attribute.name.substr(prefix.size());
        if (name == "OP_TYPE") {
            descriptor.opType = attributeText(attribute.value);
        } else if (name == "TENSOR_INPUTS" || name == "TENSOR_OUTPUTS") {
            std::vector<Tensor> tensors;
            for (const auto& tensor : elementsOf<std::shared_ptr<Tensor>>(&attribute.value)) {
                tensors.push_back(*tensor);
            }
            if (name == "TENSOR_INPUTS") {
                descriptor.tensors = connectedTensors(tensors);
                descriptor.ascendCl.absentInputs = absentIndices(tensors);
            } else {
                descriptor.outputs = connectedTensors(tensors);
            }
        } else if (name != "_single_op_scene") {
            descriptor.attributes.emplace(name, valueOf(attribute.value));
        }
    }
    return descriptor.opType.empty() ? std::nullopt : std::optional(descriptor);
}

descriptor::Descriptor descriptorOf(const Op& op)
{
    descriptor::Descriptor descriptor{std::string(op.type), connectedTensors(op.inputs), connectedTensors(op.outputs)};
    descriptor.unrecorded = {
        .attributes = !findAttribute(op.attributes, "_ir_attr_names"), .constants = true, .absentInputs = true};
    // Only newer models say which of an operator's many attributes its definition declares.
    for (const auto name : elementsOf<std::string_view>(findAttribute(op.attributes, "_ir_attr_names"))) {
        if (const AttributeValue* value = findAttribute(op.attributes, name)) {
            descriptor.attributes.emplace(name, valueOf(*value));
        }
    }
    return descriptor;
}

std::optional<std::uint64_t> bytesOf(const Operator& each)
{
    std::vector<const Tensor*> tensors;
    for (std::size_t index = 0; index < std::min(each.inputs.size(), each.op->inputs.size()); ++index) {
        if (each.inputs[index]) {
            tensors.push_back(&each.op->inputs[index]);
        }
    }
    std::ranges::transform(each.op->outputs, std::back_inserter(tensors), [](const Tensor& output) { return &output; });
    std::uint64_t sum = 0;
    for (const Tensor* tensor : tensors) {
        const auto bytes = bytesOf(describe(*tensor));
        if (!bytes || *bytes > UINT64_MAX - sum) {
            return std::nullopt;
        }
        sum += *bytes;
    }
    return sum;
}

} // namespace ks::artifacts::om
