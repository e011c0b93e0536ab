#include "core/artifacts/om/model_diff.h"

#include "core/artifacts/store/store_items.h"
#include "core/base/strings.h"
#include "core/os/sha256.h"

#include <array>

namespace ks::artifacts {
namespace {

DiffItem targetItem(const om::Model& model, const std::string& within)
{
    const om::Target& target = model.target;
    DiffItem::Fields fields{{"soc_version", target.chip()}, {"atc_version", target.atcVersion},
        {"opp_version", target.oppVersion}, {"compiler_version", target.compilerVersion},
        {"host_env_os", target.hostOs}, {"host_env_cpu", target.hostCpu}, {"framework_type", target.framework},
        {"model_name", model.name}};
    std::erase_if(fields, [](const auto& field) { return field.second.empty(); });
    return {.kind = DiffItemKind::Target, .within = within, .name = "target", .fields = std::move(fields)};
}

void addOperatorsToDiff(std::vector<DiffItem>& items, const om::Model& model, const std::string& within)
{
    for (const om::Operator& each : model.operators) {
        DiffItem& item = items.emplace_back(
            DiffItem{.kind = DiffItemKind::Operator, .within = within, .name = std::string(each.op->name)});
        setDescriptor(item, om::descriptorOf(*each.op));
        item.fields["inputs_from"] = joined(each.op->producers, ", ");
        item.fields["kernels"] =
            joined(each.kernels, ", ", [&](std::size_t index) { return model.kernels[index].name; });
        // Older models do not say which attributes belong to the descriptor. The compiler's own start with "_".
        for (const om::Attribute& attribute : each.op->attributes) {
            const std::string name(attribute.name);
            if (!name.starts_with('_') && !name.starts_with("tvm_") && !item.descriptor->attributes.contains(name)) {
                item.fields[std::string(attributeFieldPrefix).append(name)] = om::distinctText(attribute.value);
            }
        }
        if (const auto blocks = om::attributeAs<std::int64_t>(each.op->attributes, "tvm_blockdim")) {
            item.fields["block_dim"] = std::to_string(*blocks);
        }
    }
}

/// Stores are compared by item, and protobuf writes its maps in no fixed order, so their bytes say nothing.
bool isComparedAsBytes(om::PartitionType type)
{
    using enum om::PartitionType;
    constexpr std::array decoded{
        ModelDef, Tasks, TbeKernels, AiCpuKernels, Libraries, FlowModel, FlowSubmodel, BundledModel};
    return std::ranges::find(decoded, type) == decoded.end();
}

} // namespace

Result<> addModelToDiff(
    std::vector<DiffItem>& items, const om::Model& model, const std::string& within, const Task& task)
{
    items.push_back(targetItem(model, within));
    addItemsToDiff(items, model.libraries, StoreKind::Libraries, within);
    addItemsToDiff(items, model.kernels, StoreKind::Kernels, within);
    addItemsToDiff(items, model.embeddedKernels, StoreKind::Kernels, within);
    addOperatorsToDiff(items, model, within);
    KS_TRY(file, os::File::reopen(model.slice));
    for (const om::Partition& partition : model.container.partitions) {
        if (isComparedAsBytes(partition.type)) {
            KS_TRY(digest, os::sha256(file, partition.range, task));
            const std::string name(om::partitionName(partition.type, model.container.header.type));
            items.push_back({.kind = DiffItemKind::Partition,
                .within = within,
                .name = name.empty() ? std::to_string(static_cast<std::uint32_t>(partition.type)) : name,
                .fields = {{"sha256", digest}, {"size", std::to_string(partition.range.size)}}});
        }
    }
    if (!model.launches.empty()) {
        const std::string order = joined(model.launches, "\n", [&](const om::Launch& launch) {
            return joined(std::array{launch.task.type, launch.task.stream, launch.task.blocks}, " ")
                + std::string(launch.op ? model.operators[*launch.op].op->name : "");
        });
        items.push_back({.kind = DiffItemKind::Partition,
            .within = within,
            .name = "TASK_INFO",
            .fields = {
                {"launches", std::to_string(model.launches.size())}, {"launch_order.sha256", os::sha256(order)}}});
    }
    for (const om::Model& nested : model.nested) {
        KS_CHECK(addModelToDiff(items, nested, (within.empty() ? "" : within + "/") + nested.name, task));
    }
    return {};
}

} // namespace ks::artifacts
