#pragma once

#include "core/launch/scope.h"
#include "core/tensor/host_tensor.h"

namespace ks {

/// The .npy files of a launch, each read once.
using DataFiles = std::map<Path, std::shared_ptr<const HostTensor>>;

Result<DataFiles> readDataFiles(const LaunchFile& launch);

struct PlannedMemory {
    BufferPlan buffer;
    std::optional<acl::Tensor> tensor;
};

Result<PlannedMemory> planMemory(const MemorySpec& spec, const Scope& scope, const DataFiles& files);

} // namespace ks
