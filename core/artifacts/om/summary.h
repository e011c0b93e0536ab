#pragma once

#include "core/artifacts/om/model.h"

#include <map>

namespace ks::artifacts::om {

struct NamedTensor {
    /// Empty for an output that the model does not name.
    std::string name;
    tensor::TensorDesc tensor;
};

/// Inputs and outputs are those of the first main graph. Counts cover the operators of every table, but no nested
/// model.
struct Summary {
    std::vector<NamedTensor> inputs;
    std::vector<NamedTensor> outputs;
    std::map<Engine, std::uint64_t> engines;
    std::map<std::string, std::uint64_t> opTypes;
    std::map<std::string, std::uint64_t> taskTypes;
    std::uint64_t constants = 0;
    std::uint64_t kernelLaunches = 0;
    std::uint64_t conversionLaunches = 0;
    std::uint64_t fused = 0;
    std::uint64_t macs = 0;
    /// The kernel launches that `macs` leaves out.
    std::uint64_t launchesWithoutMacs = 0;
    std::optional<std::int64_t> memorySize;
    std::optional<std::int64_t> weightSize;
    std::optional<std::string> commandLine;
};

Summary summaryOf(const Model& model);

/// "KERNEL", or the number if upstream has no name for it.
std::string taskTypeName(std::uint32_t type);
/// Whether a task of this type runs an operator's code.
bool launchesKernel(std::uint32_t type);

/// "image f32[1,3,64,64]", with commas between.
std::string tensorsText(const std::vector<NamedTensor>& tensors);
/// The names by which a caller binds them, without those that atc has invented.
std::string givenNamesText(const std::vector<NamedTensor>& tensors);

} // namespace ks::artifacts::om
