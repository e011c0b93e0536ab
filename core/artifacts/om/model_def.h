#pragma once

#include "core/artifacts/om/graph.h"

namespace ks::artifacts::om {

constexpr std::uint64_t maxProtobufBytes = 1U << 30U;
constexpr int maxAttributeDepth = 32;
constexpr std::uint64_t maxProtobufValues = 20'000'000;

/// Decodes the MODEL_DEF partition and its attribute dictionary. `first` is the file's first model, whose
/// dictionary later ones may rely on. On damage, `model` holds what came before it, and the error's offset
/// counts from the start of the partition.
Result<> parseModelDef(std::string bytes, const ModelDef* first, ModelDef& model);

/// One task of the TASK_INFO partition.
struct LaunchTask {
    std::uint32_t type = 0;
    std::uint32_t stream = 0;
    std::uint32_t blocks = 0;
    std::optional<std::int64_t> opId; ///< only some types of task have one
    std::string kernel;
};

Result<> parseTasks(std::string_view bytes, std::vector<LaunchTask>& tasks);

/// The complete .om file inside a FLOW_SUBMODEL partition.
struct Submodel {
    std::string name;
    ByteRange range;
};
/// `head` is the start of the partition; the model itself need not be in it.
std::optional<Submodel> findSubmodel(std::string_view head);

} // namespace ks::artifacts::om
