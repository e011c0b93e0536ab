#include "core/artifacts/om/model_diff.h"

#include "core/artifacts/om/pairing.h"
#include "core/artifacts/store/store_items.h"
#include "core/base/strings.h"
#include "core/os/qt_strings.h"
#include "core/os/sha256.h"

#include <QRegularExpression>

#include <array>
#include <set>

namespace ks::artifacts {
namespace {

DiffItem targetItem(const om::Model& model)
{
    const om::Target& target = model.target;
    DiffItem::Fields fields{{"soc_version", target.chip()}, {"atc_version", target.atcVersion},
        {"opp_version", target.oppVersion}, {"compiler_version", target.compilerVersion},
        {"host_env_os", target.hostOs}, {"host_env_cpu", target.hostCpu}, {"framework_type", target.framework},
        {"model_name", model.name}};
    const om::Summary summary = om::summaryOf(model);
    fields["memory_size"] = summary.memorySize ? std::to_string(*summary.memorySize) : "";
    fields["output_names"] = om::givenNamesText(summary.outputs);
    std::erase_if(fields, [](const auto& field) { return field.second.empty(); });
    return {.kind = DiffItemKind::Target, .name = "target", .fields = std::move(fields)};
}

/// How one side refers to its operators, so that a pair reads the same on both.
struct OperatorNames {
    /// Unique to a pair, or to an operator without one.
    std::vector<std::string> keys;
    /// For a pair, the name that it has in the second model.
    std::vector<std::string_view> shown;
};

OperatorNames ownNames(const om::Model& model, const std::string& side)
{
    OperatorNames names;
    for (const om::Operator& each : model.operators) {
        // The name leads, so that changes are listed by it.
        names.keys.push_back(std::string(each.op->name) + '\0' + side + std::to_string(names.keys.size()));
        names.shown.push_back(each.op->name);
    }
    return names;
}

std::string withoutInventedNames(const std::string& text, std::string_view ownName)
{
    static const QRegularExpression numbered(R"((dynamic_const)_\d+_\d+|(trans_[A-Za-z0-9]+)_\d+)");
    if (!contains(text, ownName) && !contains(text, "_")) {
        return text;
    }
    QString plain = os::toQString(text);
    if (om::isInventedName(ownName)) {
        plain.replace(os::toQString(ownName), "<name>");
    }
    return plain.replace(numbered, R"(\1\2_<n>)").toStdString();
}

std::string producersText(const om::Operator& each, const OperatorNames& names)
{
    std::vector<std::string> producers;
    producers.reserve(each.inputs.size());
    for (const std::optional<om::Port>& port : each.inputs) {
        producers.push_back(port ? std::string(names.shown[port->op]) + ":" + std::to_string(port->output) : "");
    }
    // Control edges have no order.
    std::set<std::string> controls;
    for (const std::size_t producer : each.controlInputs) {
        controls.insert(std::string(names.shown[producer]) + ":-1");
    }
    producers.insert(producers.end(), controls.begin(), controls.end());
    return joined(producers, ", ");
}

DiffItem operatorItem(const om::Model& model, std::size_t index, const OperatorNames& names)
{
    const om::Operator& each = model.operators[index];
    const std::string_view ownName = each.op->name;
    DiffItem item{.kind = DiffItemKind::Operator, .name = std::string(ownName), .key = names.keys[index]};
    setDescriptor(item, om::descriptorOf(*each.op));
    if (!om::isInventedName(ownName)) {
        item.fields["name"] = ownName;
    }
    if (const auto engine = om::engineOf(*each.op)) {
        item.fields["engine"] = nameAt(*engine, om::engineKeys);
    }
    item.fields["inputs_from"] = producersText(each, names);
    item.fields["kernels"] = withoutInventedNames(
        joined(each.kernels, ", ", [&](std::size_t kernel) { return model.kernels[kernel].name; }), ownName);
    item.fields["kernels.sha256"] =
        joined(each.kernels, ", ", [&](std::size_t kernel) { return model.kernels[kernel].sha256; });
    // Older models do not say which attributes belong to the descriptor. The compiler's own start with "_".
    for (const om::Attribute& attribute : each.op->attributes) {
        const std::string name(attribute.name);
        if (!name.starts_with('_') && !name.starts_with("tvm_") && !item.descriptor->attributes.contains(name)) {
            item.fields[std::string(attributeFieldPrefix) + withoutInventedNames(name, ownName)] =
                withoutInventedNames(om::distinctText(attribute.value), ownName);
        }
    }
    if (const auto blocks = om::attributeAs<std::int64_t>(each.op->attributes, "tvm_blockdim")) {
        item.fields["block_dim"] = std::to_string(*blocks);
    }
    return item;
}

void addKernelsToDiff(std::vector<DiffItem>& items, const om::Model& model, const OperatorNames& names)
{
    const std::size_t first = items.size();
    addItemsToDiff(items, model.kernels, StoreKind::Kernels);
    for (std::size_t index = 0; index < model.operators.size(); ++index) {
        for (const std::size_t kernel : model.operators[index].kernels) {
            DiffItem& item = items[first + kernel];
            item.ofOperator = true;
            // Older models store a kernel under its operator's name.
            if (item.name == model.operators[index].op->name) {
                item.key = names.keys[index];
            }
        }
    }
    addItemsToDiff(items, model.embeddedKernels, StoreKind::Kernels);
}

/// Stores are compared by item, and protobuf writes its maps in no fixed order, so their bytes say nothing.
bool isComparedAsBytes(const om::Partition& partition, om::ModelType model)
{
    const bool isFlowGraph = partition.type == om::PartitionType::FlowModel && model == om::ModelType::Flow;
    return !partition.decoded && !isFlowGraph;
}

DiffItem taskItem(const om::Model& model, const OperatorNames& names)
{
    const std::string order = joined(model.launches, "\n", [&](const om::Launch& launch) {
        return joined(std::array{launch.task.type, launch.task.stream, launch.task.blocks}, " ")
            + (launch.op ? names.keys[*launch.op] : "");
    });
    return {.kind = DiffItemKind::Partition,
        .name = "TASK_INFO",
        .fields = {{"launches", std::to_string(model.launches.size())}, {"launch_order.sha256", os::sha256(order)}}};
}

/// Without those of nested models.
Result<std::vector<DiffItem>> itemsOfModel(const om::Model& model, const OperatorNames& names, const Task& task)
{
    std::vector<DiffItem> items{targetItem(model)};
    addItemsToDiff(items, model.libraries, StoreKind::Libraries);
    addKernelsToDiff(items, model, names);
    for (std::size_t index = 0; index < model.operators.size(); ++index) {
        items.push_back(operatorItem(model, index, names));
    }
    KS_TRY(file, os::File::reopen(model.slice));
    for (const om::Partition& partition : model.container.partitions) {
        if (isComparedAsBytes(partition, model.container.header.type)) {
            KS_TRY(digest, os::sha256(file, partition.range, task));
            const std::string name(om::partitionName(partition.type, model.container.header.type));
            items.push_back({.kind = DiffItemKind::Partition,
                .name = name.empty() ? std::to_string(static_cast<std::uint32_t>(partition.type)) : name,
                .fields = {{"sha256", digest}, {"size", std::to_string(partition.range.size)}}});
        }
    }
    if (!model.launches.empty()) {
        items.push_back(taskItem(model, names));
    }
    return items;
}

/// Null stands for a nested model that one side lacks.
using ModelSides = std::array<const om::Model*, 2>;

std::array<OperatorNames, 2> pairedNames(ModelSides models, const std::string& within, ModelComparison& comparison)
{
    std::array<OperatorNames, 2> names;
    for (std::size_t side = 0; side < 2; ++side) {
        if (models.at(side)) {
            names.at(side) = ownNames(*models.at(side), within + (side == 0 ? "<" : ">"));
            for (const om::Operator& each : models.at(side)->operators) {
                ++comparison.opTypes[std::string(each.op->type)].at(side);
            }
        }
    }
    if (!models[0] || !models[1]) {
        return names;
    }
    const om::Pairing pairing = om::pairOperators(*models[0], *models[1]);
    for (std::size_t index = 0; index < pairing.inAfter.size(); ++index) {
        if (const auto other = pairing.inAfter[index]) {
            const om::Op& before = *models[0]->operators[index].op;
            const om::Op& after = *models[1]->operators[*other].op;
            names[0].keys[index] = names[1].keys[*other];
            names[0].shown[index] = after.name;
            ++comparison.matched;
            if (om::isReshaped(before, after)) {
                ++comparison.reshaped;
            }
            if (before.name != after.name && om::isInventedName(before.name) && om::isInventedName(after.name)) {
                ++comparison.renamed;
            }
        }
    }
    return names;
}

/// `within` is the path of names that leads to a nested model, and empty for the outermost.
Result<> addModels(PairedModels& paired, ModelSides models, const std::string& within, const Task& task)
{
    const std::array<OperatorNames, 2> names = pairedNames(models, within, paired.comparison);
    // Nested models are paired by name, and those of one name in order.
    std::map<std::pair<std::string, std::size_t>, ModelSides> nested;
    for (std::size_t side = 0; side < 2; ++side) {
        if (!models.at(side)) {
            continue;
        }
        KS_TRY(items, itemsOfModel(*models.at(side), names.at(side), task));
        for (DiffItem& item : items) {
            item.within = within;
            paired.items.at(side).push_back(std::move(item));
        }
        std::map<std::string, std::size_t> namesakes;
        for (const om::Model& each : models.at(side)->nested) {
            nested[{each.name, namesakes[each.name]++}].at(side) = &each;
        }
    }
    for (const auto& [key, sides] : nested) {
        KS_CHECK(addModels(paired, sides, (within.empty() ? "" : within + "/") + key.first, task));
    }
    return {};
}

} // namespace

Result<PairedModels> pairModels(const om::Model& before, const om::Model& after, const Task& task)
{
    PairedModels paired{.comparison = {.chips = {before.target.chip(), after.target.chip()},
                            .summaries = {om::summaryOf(before), om::summaryOf(after)}}};
    KS_CHECK(addModels(paired, {&before, &after}, {}, task));
    std::erase_if(paired.comparison.opTypes, [](const auto& each) { return each.second[0] == each.second[1]; });
    return paired;
}

} // namespace ks::artifacts
