#pragma once

#include "core/kernels/launch/launch_file.h"
#include "core/kernels/launch/signature.h"

namespace ks::kernels {

/// What a typedef or a struct in a signature turns out to be.
struct ProbedType {
    std::uint64_t bytes = 0;
    std::optional<VectorType> builtIn;
};
using ProbedTypes = std::map<std::string, ProbedType>;

/// The kernel's parameter types that only the compiler can explain, without their stars.
std::vector<std::string> typesToProbe(const runtime::KernelInfo& kernel);

/// The part of a draft that does not come from the signature, as the launch file will spell it.
struct DraftOrigin {
    std::string source;
    std::string options;
    std::vector<std::string> includeFolders;
};

/// A launch file that runs as it stands, with sizes and values for the user to correct. Parameters that are named as
/// Arm Compute Library's macros name them become tensors.
Result<std::string> draftLaunch(const runtime::KernelInfo& kernel, const ProbedTypes& types, const DraftOrigin& origin);

} // namespace ks::kernels
