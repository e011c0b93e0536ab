#pragma once

#include "core/kernels/isa/toolbox.h"

namespace ks::kernels {

/// On the search path, or below CUDA_PATH or CUDA_HOME.
std::optional<Path> findCudaTool(const std::string& name);
/// NVIDIA's mathematical functions, which libclc calls.
std::optional<Path> findLibdevice();
/// Fails with what to install.
Result<Path> findPtxas();
/// The oldest first.
Result<std::vector<std::string>> ptxasTargets(const Toolbox& tools);

} // namespace ks::kernels
