#include "core/artifacts/om/summary.h"

#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"

#include <algorithm>

namespace ks::artifacts::om {
namespace {

void addInputsAndOutputs(const ModelDef& definition, Summary& summary)
{
    if (definition.graphs.empty()) {
        return;
    }
    const auto names = elementsOf<std::string_view>(findAttribute(definition.attributes, "attr_model_out_nodes_name"));
    std::vector<const Op*> inputs;
    for (const Op& op : definition.graphs.front().ops) {
        if (isInput(op) && !op.outputs.empty()) {
            inputs.push_back(&op);
        }
        for (std::size_t index = 0; op.type == "NetOutput" && index < op.inputs.size(); ++index) {
            summary.outputs.push_back(
                {index < names.size() ? abridged(names[index], 1024) : "", describe(op.inputs[index])});
        }
    }
    // Older files have no index, and keep the graph's order.
    std::ranges::stable_sort(
        inputs, {}, [](const Op* op) { return attributeAs<std::int64_t>(op->attributes, "index").value_or(0); });
    for (const Op* op : inputs) {
        summary.inputs.push_back({std::string(op->name), describe(op->outputs.front())});
    }
}

void countOperators(const Model& model, Summary& summary)
{
    for (const Operator& each : model.operators) {
        ++summary.opTypes[std::string(each.op->type)];
        if (const auto engine = engineOf(*each.op)) {
            ++summary.engines[*engine];
        }
        if (isConstant(*each.op)) {
            ++summary.constants;
        }
        if (!fusedNamesOf(*each.op).empty()) {
            ++summary.fused;
        }
        summary.macs += std::min(macsOf(*each.op).value_or(0), UINT64_MAX - summary.macs);
    }
}

void countTasks(const Model& model, Summary& summary)
{
    for (const Launch& launch : model.launches) {
        ++summary.taskTypes[taskTypeName(launch.task.type)];
        if (!launchesKernel(launch.task.type)) {
            continue;
        }
        const Op* op = launch.op ? model.operators[*launch.op].op : nullptr;
        ++summary.kernelLaunches;
        if (op && isConversion(*op)) {
            ++summary.conversionLaunches;
        }
        if (!op || !macsOf(*op)) {
            ++summary.launchesWithoutMacs;
        }
    }
}

} // namespace

Summary summaryOf(const Model& model)
{
    Summary summary;
    countOperators(model, summary);
    countTasks(model, summary);
    if (!model.definitions.empty()) {
        const ModelDef& first = *model.definitions.front();
        addInputsAndOutputs(first, summary);
        summary.memorySize = attributeAs<std::int64_t>(first.attributes, "memory_size");
        summary.weightSize = attributeAs<std::int64_t>(first.attributes, "weight_size");
        if (const std::string_view line = textAttribute(first.attributes, "atc_cmdline"); !line.empty()) {
            summary.commandLine = line;
        }
    }
    return summary;
}

std::string taskTypeName(std::uint32_t type)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"KERNEL", "EVENT_RECORD", "EVENT_WAIT", "FUSION_START", "FUSION_END", "KERNEL_EX", "HCCL", "STREAM_SWITCH",
            "STREAM_ACTIVE", "LABEL_SET", "LABEL_SWITCH", "LABEL_GOTO", "PROFILER_TRACE", "MEMCPY_ASYNC",
            "NOTIFY_RECORD", "NOTIFY_WAIT", "REDUCE_ASYNC", "RDMA_SEND", "EVENT_RESET", "END_GRAPH", "STREAM_SWITCH_N",
            "RDMA_DB_SEND", "MEMCPY_ADDR_ASYNC", "STREAM_LABEL_SWITCH_BY_INDEX", "STREAM_LABEL_GOTO", "MODEL_EXIT",
            "ALL_KERNEL", "PROFILER_TRACE_EX", "FFTS", "FFTS_PLUS", "DSA", "CMO", "BARRIER", "NPU_GET_FLOAT_STATUS",
            "NPU_CLEAR_FLOAT_STATUS", "DVPP", "NPU_GET_DEBUG_FLOAT_STATUS", "NPU_CLEAR_DEBUG_FLOAT_STATUS", "CMO_ADDR",
            "VECTOR_KERNEL", "VECTOR_ALL_KERNEL", "UPDATE", "NOP", "PREPROCESS_KERNEL", "SUPER_KERNEL",
            "MEM_EVENT_RECORD", "MEM_EVENT_WAIT", "FUSION_KERNEL", "KERNEL_LAUNCH_V2", "CCU_KERNEL", "CUSTOM_KERNEL"});
    return type < names.size() ? std::string(names.at(type)) : std::to_string(type);
}

bool launchesKernel(std::uint32_t type)
{
    constexpr auto types = std::to_array<std::uint32_t>({0, 5, 26, 29, 39, 40, 43, 44, 47, 48, 50});
    return std::ranges::binary_search(types, type);
}

std::string tensorsText(const std::vector<NamedTensor>& tensors)
{
    return joined(tensors, ", ", [](const NamedTensor& each) {
        // An output is "node:index" or "node:index:name". The last is what the user's model calls it.
        const std::vector<std::string_view> parts = split(each.name, ':');
        const bool hasOwnName = parts.size() >= 3 && !parseNumber<int>(parts.back());
        const std::string name = hasOwnName ? std::string(parts.back()) : each.name;
        return name + (name.empty() ? "" : " ") + descriptor::briefText({each.tensor});
    });
}

std::string givenNamesText(const std::vector<NamedTensor>& tensors)
{
    std::vector<std::string_view> names;
    for (const NamedTensor& each : tensors) {
        if (!each.name.empty() && !isInventedName(std::string_view(each.name).substr(0, each.name.find(':')))) {
            names.push_back(each.name);
        }
    }
    return joined(names, ", ");
}

} // namespace ks::artifacts::om
