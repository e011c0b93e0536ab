#include "core/artifacts/pack/pack_json.h"

#include "core/base/strings.h"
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

} // namespace

void addPackJson(text::JsonOut& json, const Pack& pack)
{
    constexpr std::array flavours{"ascend", "akg-cpu", "akg-cuda", "unknown"};
    const KernelJsonInfo& info = pack.info;
    json["flavour"] = flavours.at(static_cast<std::size_t>(pack.flavour));
    json["kernel_name"] = info.kernelName;
    if (pack.integrity != Integrity::Unchecked) {
        json["integrity"] = nameAt(pack.integrity, integrityNames);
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
    json["chip"] = text::textOrNull(pack.origin ? pack.origin->chip : "");
    json["device"] = text::textOrNull(pack.origin ? pack.origin->device : "");
    json["ge"] = verdictJson(pack.ge);
    json["mindspore"] = verdictJson(pack.mindSpore);
    json["mindspore"]["ignores"] = pack.mindSpore.ignores;
}

} // namespace ks::artifacts
