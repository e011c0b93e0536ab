#include "core/artifacts/artifact_json.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

text::JsonOut verdictJson(const LoaderVerdict& verdict)
{
    text::JsonOut json;
    json["loads"] = verdict.loads();
    text::JsonOut& reasons = json["reasons"] = text::JsonOut::array();
    for (const Text& reason : verdict.refusals) {
        reasons.push_back(reason.english());
    }
    return json;
}

void addArguments(text::JsonOut& json, const KernelJsonInfo& info)
{
    text::JsonOut flags = text::JsonOut::array();
    text::JsonOut initial = text::JsonOut::array();
    for (const PackParameter& parameter : info.parameters) {
        if (!parameter.dtype.empty() || !parameter.initValue.isNull()) {
            initial.push_back({{"index", flags.size()}, {"dtype", parameter.dtype},
                {"init_value", descriptor::toJson(parameter.initValue)}});
        }
        flags.push_back(parameter.filled);
    }
    json["parameters"] = std::move(flags);
    json["atomic_init_info"] = std::move(initial);
    json["workspaces"] = info.workspaces;
    json["workspaces_type"] = info.workspacesType;
    text::JsonOut& global = json["global_workspace"];
    global["size"] = info.globalWorkspace.size;
    global["type"] = info.globalWorkspace.type;
    global["is_overflow"] = info.globalWorkspace.isOverflow;
    json["args_remap"] = info.argsRemap;
}

void addPack(text::JsonOut& json, const Pack& pack)
{
    constexpr std::array flavours{"ascend", "akg-cpu", "akg-cuda", "unknown"};
    constexpr std::array integrities{"", "ok", "no_digest", "mismatch", "missing_binary", "unreadable"};
    const KernelJsonInfo& info = pack.info;
    json["flavour"] = flavours.at(static_cast<std::size_t>(pack.flavour));
    json["kernel_name"] = info.kernelName;
    if (pack.integrity != Integrity::Unchecked) {
        json["integrity"] = integrities.at(static_cast<std::size_t>(pack.integrity));
    }
    json["magic"] = info.magic;
    json["block_dim"] = text::valueOrNull(info.blockDim);
    json["core_type"] = info.coreType;
    json["op_para_size"] = info.opParaSize;
    json["bin_file_name"] = info.binFileName;
    json["bin_file_suffix"] = info.binFileSuffix.value_or("");
    json["sha256"] = info.sha256;
    addArguments(json, info);
    json["has_kernel_list"] = info.hasKernelList;
    text::JsonOut& functions = json["kernel_list"] = text::JsonOut::array();
    for (const PackFunction& each : info.kernelList) {
        functions.push_back({{"kernel_name", each.name}, {"tiling_key", text::valueOrNull(each.tilingKey)},
            {"kernel_type", each.kernelType}, {"task_ration", each.taskRation}, {"deterministic", each.deterministic}});
    }
    json["task_ration"] = text::textOrNull(info.taskRation);
    json["KBHit"] = info.kbHit;
    json["batch_bind_only"] = info.batchBindOnly;
    json["mode_in_args_first_field"] = info.modeInArgsFirstField;
    text::JsonOut& others = json["other_keys"] = text::JsonOut::object();
    for (const auto& [key, value] : info.otherKeys) {
        // The keys are distinct, and looking each one up would take quadratic time.
        others.get_ref<text::JsonOut::object_t&>().emplace_back(key, text::JsonOut(text::Json::parse(value)));
    }
    text::JsonOut& binary = json["binary"];
    if (pack.binary) {
        binary["name"] = pack.binaryName;
        binary["size"] = pack.binary->size;
        binary["sha256"] = text::textOrNull(pack.binarySha256);
    }
    json["ge"] = verdictJson(pack.ge);
    json["mindspore"] = verdictJson(pack.mindSpore);
    json["mindspore"]["ignores"] = pack.mindSpore.ignores;
}

text::JsonOut itemsJson(const std::vector<StoreItem>& items, StoreKind kind)
{
    text::JsonOut list = text::JsonOut::array();
    for (const StoreItem& item : items) {
        text::JsonOut& json = list.emplace_back();
        json["name"] = item.name;
        if (kind == StoreKind::Libraries) {
            json["vendor"] = item.vendor;
            json["type"] = item.type;
        }
        json["size"] = item.payload.size;
        json["offset"] = item.payload.offset;
        json["machine"] = item.machine ? text::JsonOut(machineName(*item.machine)) : text::JsonOut();
        if (!item.sha256.empty()) {
            json["sha256"] = item.sha256;
        }
    }
    return list;
}

void addOperators(text::JsonOut& json, const om::Model& model)
{
    std::map<std::string, std::size_t> types;
    for (const om::Operator& each : model.operators) {
        ++types[std::string(each.op->type)];
    }
    json["op_count"] = model.operators.size();
    json["op_types"] = types;
    json["ops_with_kernel"] = std::ranges::count_if(model.operators, &om::Operator::hasTbeKernel);
    text::JsonOut& operators = json["operators"] = text::JsonOut::array();
    for (const om::Operator& each : model.operators) {
        operators.push_back(
            {{"name", each.op->name}, {"type", each.op->type}, {"model", each.table}, {"kernels", each.kernels}});
    }
    text::JsonOut& launches = json["launches"] = text::JsonOut::array();
    for (const om::Launch& each : model.launches) {
        launches.push_back({{"operator", text::valueOrNull(each.op)}, {"type", each.task.type},
            {"stream", each.task.stream}, {"blocks", each.task.blocks}, {"kernel", each.task.kernel}});
    }
}

void addModel(text::JsonOut& json, const om::Model& model)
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
    addOperators(json, model);
    text::JsonOut& nested = json["nested"] = text::JsonOut::array();
    for (const om::Model& each : model.nested) {
        addModel(nested.emplace_back(), each);
    }
}

} // namespace

text::JsonOut toJson(const Artifact& artifact)
{
    text::JsonOut json = text::JsonOut::object();
    // Growing would copy every value, since the keys are const.
    json.get_ref<text::JsonOut::object_t&>().reserve(32);
    json["path"] = artifact.path().utf8();
    json["kind"] = nameOf(*artifact.kind());
    json["damaged"] = artifact.damaged();
    if (const auto* pack = artifact.as<Pack>()) {
        addPack(json, *pack);
    } else if (const auto* store = artifact.as<Store>()) {
        json["upstream_accepts"] = store->upstreamAccepts;
        json[store->kind == StoreKind::Libraries ? "libraries" : "kernels"] = itemsJson(store->items, store->kind);
    } else {
        addModel(json, *artifact.as<om::Model>());
    }
    return json;
}

} // namespace ks::artifacts
