#include "core/artifacts/om/model_json.h"

#include "core/artifacts/store/store_items.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

void addOperatorsJson(text::JsonOut& json, const om::Model& model)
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

} // namespace ks::artifacts
