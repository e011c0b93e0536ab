#include "core/artifacts/om/model_json.h"

#include "core/artifacts/store/store_items.h"
#include "core/base/strings.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

text::JsonOut operatorJson(const om::Operator& each)
{
    const auto engine = om::engineOf(*each.op);
    text::JsonOut inputs = text::JsonOut::array();
    for (const std::optional<om::Port>& port : each.inputs) {
        inputs.push_back(port ? text::JsonOut{{"operator", port->op}, {"output", port->output}} : text::JsonOut());
    }
    return {{"name", each.op->name}, {"type", each.op->type}, {"model", each.table}, {"kernels", each.kernels},
        {"engine", engine ? text::JsonOut(nameAt(*engine, om::engineKeys)) : text::JsonOut()},
        {"original_names", om::originalNamesOf(*each.op)}, {"macs", text::valueOrNull(om::macsOf(*each.op))},
        {"bytes", text::valueOrNull(om::bytesOf(each))}, {"inputs", std::move(inputs)},
        {"control_inputs", each.controlInputs}};
}

text::JsonOut summaryJson(const om::Summary& summary)
{
    text::JsonOut engines;
    for (std::size_t index = 0; index < om::engineKeys.size(); ++index) {
        const auto counted = summary.engines.find(static_cast<om::Engine>(index));
        engines[std::string(om::engineKeys.at(index))] = counted != summary.engines.end() ? counted->second : 0;
    }
    return {{"inputs", toJson(summary.inputs)}, {"outputs", toJson(summary.outputs)}, {"engines", std::move(engines)},
        {"task_types", summary.taskTypes}, {"kernel_launches", summary.kernelLaunches},
        {"conversion_launches", summary.conversionLaunches}, {"fused", summary.fused}, {"macs", summary.macs},
        {"launches_without_macs", summary.launchesWithoutMacs}, {"memory_size", text::valueOrNull(summary.memorySize)},
        {"weight_size", text::valueOrNull(summary.weightSize)},
        {"command_line", text::valueOrNull(summary.commandLine)}};
}

void addOperatorsJson(text::JsonOut& json, const om::Model& model)
{
    const om::Summary summary = om::summaryOf(model);
    json["summary"] = summaryJson(summary);
    json["op_count"] = model.operators.size();
    json["op_types"] = summary.opTypes;
    json["ops_with_kernel"] = std::ranges::count_if(model.operators, &om::Operator::hasTbeKernel);
    text::JsonOut& operators = json["operators"] = text::JsonOut::array();
    for (const om::Operator& each : model.operators) {
        operators.push_back(operatorJson(each));
    }
    text::JsonOut& launches = json["launches"] = text::JsonOut::array();
    for (const om::Launch& each : model.launches) {
        launches.push_back({{"operator", text::valueOrNull(each.op)}, {"type", each.task.type},
            {"type_name", om::taskTypeName(each.task.type)}, {"stream", each.task.stream}, {"blocks", each.task.blocks},
            {"kernel", each.task.kernel}});
    }
}

} // namespace

void addModelJson(text::JsonOut& json, const om::Model& model)
{
    const om::Header& header = model.container.header;
    const om::Target& target = model.target;
    json["name"] = model.name;
    json["header"] = {{"version", header.version}, {"table_bits", header.tableBits},
        {"model_type", static_cast<int>(header.type)}, {"models", model.container.tables.size()}};
    json["soc_version"] = text::textOrNull(target.socVersion);
    json["chip"] = text::textOrNull(target.chip());
    json["atc_version"] = text::textOrNull(target.atcVersion);
    json["opp_version"] = text::textOrNull(target.oppVersion);
    json["compiler_version"] = text::textOrNull(target.compilerVersion);
    json["host_env_os"] = text::textOrNull(target.hostOs);
    json["host_env_cpu"] = text::textOrNull(target.hostCpu);
    text::JsonOut& partitions = json["partitions"] = text::JsonOut::array();
    for (const om::Partition& each : model.container.partitions) {
        partitions.push_back({{"type", static_cast<std::uint32_t>(each.type)}, {"offset", each.range.offset},
            {"size", each.range.size}});
    }
    json["kernels"] = itemsJson(model.kernels, StoreKind::Kernels);
    for (std::size_t index = 0; index < model.kernels.size(); ++index) {
        constexpr std::array names{"", "no_digest", "ok", "mismatch"};
        if (const om::KernelDigest digest = model.kernelUses[index].digest; digest != om::KernelDigest::Unchecked) {
            json["kernels"][index]["integrity"] = names.at(static_cast<std::size_t>(digest));
        }
    }
    json["embedded_kernels"] = itemsJson(model.embeddedKernels, StoreKind::Kernels);
    json["libraries"] = itemsJson(model.libraries, StoreKind::Libraries);
    addOperatorsJson(json, model);
    text::JsonOut& nested = json["nested"] = text::JsonOut::array();
    for (const om::Model& each : model.nested) {
        addModelJson(nested.emplace_back(), each);
    }
}

text::JsonOut toJson(const std::vector<om::NamedTensor>& tensors)
{
    text::JsonOut list = text::JsonOut::array();
    for (const auto& [name, tensor] : tensors) {
        list.push_back({{"name", text::textOrNull(name)}, {"dtype", tensor.dtype.name()}, {"shape", tensor.shape},
            {"format", tensor.format.name()}});
    }
    return list;
}

} // namespace ks::artifacts
