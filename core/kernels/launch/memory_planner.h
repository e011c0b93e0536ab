#pragma once

#include "core/kernels/launch/scope.h"
#include "core/tensor/host_tensor.h"

namespace ks::kernels {

/// An .npy file, as a buffer of one type takes it.
struct DataFile {
    enum class Role : std::uint8_t { Init, Expect };

    Path path;
    tensor::ElementType type = tensor::ElementType::F32;
    Role role = Role::Init;

    auto operator<=>(const DataFile&) const = default;
};

/// Those of a launch, each read and converted once.
using DataFiles = std::map<DataFile, std::shared_ptr<const tensor::HostTensor>>;

std::set<DataFile> dataFilesOf(const LaunchFile& launch);
Result<DataFiles> readDataFiles(const LaunchFile& launch);

struct PlannedMemory {
    runtime::BufferPlan buffer;
    std::optional<armcl::Tensor> tensor;
};

Result<PlannedMemory> planMemory(const MemorySpec& spec, const Scope& scope, const DataFiles& files);

} // namespace ks::kernels
