#include "core/artifacts/diff/diff_items.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

using Fields = std::map<std::string, std::string>;

void flatten(const text::OutlineNode& node, const std::string& key, Fields& fields)
{
    if (node.children.empty()) {
        fields[key] = node.value;
    }
    for (const text::OutlineNode& child : node.children) {
        flatten(child, key + (key.empty() || child.name.starts_with('[') ? "" : ".") + child.name, fields);
    }
}

void setDescriptor(DiffItem& item, const descriptor::Descriptor& descriptor)
{
    item.fields["descriptor"] = descriptor::shorthand(descriptor);
    item.descriptor = descriptor;
}

Result<DiffItem> packItem(const Pack& pack, const std::string& name)
{
    DiffItem item{.kind = DiffItemKind::Pack, .name = name};
    KS_TRY(json, text::readJsonFile(pack.path));
    flatten(text::outlineOf(json), "", item.fields);
    if (pack.binary) {
        item.fields["binary.sha256"] = pack.binarySha256;
        item.fields["binary.size"] = std::to_string(pack.binary->size);
    }
    if (pack.entry) {
        setDescriptor(item, pack.entry->descriptor);
    }
    return item;
}

void addStoreItems(
    std::vector<DiffItem>& items, DiffItemKind kind, const std::vector<StoreItem>& stored, const std::string& within)
{
    for (const StoreItem& each : stored) {
        Fields fields{{"sha256", each.sha256}, {"size", std::to_string(each.payload.size)}};
        if (kind == DiffItemKind::Library) {
            fields["type"] = std::to_string(each.type);
        }
        if (each.machine) {
            fields["machine"] = machineName(*each.machine);
        }
        items.push_back({kind, within, each.vendor, each.name, std::move(fields)});
    }
}

DiffItem targetItem(const om::Model& model, const std::string& within)
{
    const om::Target& target = model.target;
    Fields fields{{"soc_version", target.chip()}, {"atc_version", target.atcVersion},
        {"opp_version", target.oppVersion}, {"compiler_version", target.compilerVersion},
        {"host_env_os", target.hostOs}, {"host_env_cpu", target.hostCpu}, {"framework_type", target.framework},
        {"model_name", model.name}};
    std::erase_if(fields, [](const auto& field) { return field.second.empty(); });
    return {DiffItemKind::Target, within, {}, "target", std::move(fields)};
}

void addOperators(std::vector<DiffItem>& items, const om::Model& model, const std::string& within)
{
    for (const om::Operator& each : model.operators) {
        DiffItem& item = items.emplace_back(DiffItem{DiffItemKind::Operator, within, {}, std::string(each.op->name)});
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

Result<> addModel(std::vector<DiffItem>& items, const om::Model& model, const std::string& within, const Task& task)
{
    items.push_back(targetItem(model, within));
    addStoreItems(items, DiffItemKind::Library, model.libraries, within);
    addStoreItems(items, DiffItemKind::Kernel, model.kernels, within);
    addStoreItems(items, DiffItemKind::Kernel, model.embeddedKernels, within);
    addOperators(items, model, within);
    KS_TRY(file, os::File::reopen(model.slice));
    for (const om::Partition& partition : model.container.partitions) {
        if (isComparedAsBytes(partition.type)) {
            KS_TRY(digest, os::sha256(file, partition.range, task));
            const std::string name(om::partitionName(partition.type, model.container.header.type));
            items.push_back({DiffItemKind::Partition, within, {},
                name.empty() ? std::to_string(static_cast<std::uint32_t>(partition.type)) : name,
                {{"sha256", digest}, {"size", std::to_string(partition.range.size)}}});
        }
    }
    if (!model.launches.empty()) {
        const std::string order = joined(model.launches, "\n", [&](const om::Launch& launch) {
            return joined(std::array{launch.task.type, launch.task.stream, launch.task.blocks}, " ")
                + std::string(launch.op ? model.operators[*launch.op].op->name : "");
        });
        items.push_back({DiffItemKind::Partition, within, {}, "TASK_INFO",
            {{"launches", std::to_string(model.launches.size())}, {"launch_order.sha256", os::sha256(order)}}});
    }
    for (const om::Model& nested : model.nested) {
        KS_CHECK(addModel(items, nested, (within.empty() ? "" : within + "/") + nested.name, task));
    }
    return {};
}

} // namespace

Result<std::vector<DiffItem>> diffItemsOf(const Artifact& artifact, const std::string& name, const Task& task)
{
    std::vector<DiffItem> items;
    if (const auto* pack = artifact.as<Pack>()) {
        KS_SET(items.emplace_back(), packItem(*pack, name));
    } else if (const auto* store = artifact.as<Store>()) {
        addStoreItems(items, store->kind == StoreKind::Libraries ? DiffItemKind::Library : DiffItemKind::Kernel,
            store->items, {});
    } else if (const auto* model = artifact.as<om::Model>()) {
        KS_CHECK(addModel(items, *model, {}, task));
    } else {
        const auto digest = os::sha256OfFile(artifact.path(), task);
        items.push_back({.name = name, .fields = {{"unreadable.sha256", digest.value_or("")}}});
    }
    return items;
}

} // namespace ks::artifacts
