#pragma once

#include "core/protocol/messages.h"

namespace ks {

/// A built-in type of OpenCL C.
struct VectorType {
    ElementType element = ElementType::F32;
    std::uint64_t lanes = 1;

    /// A vector of three takes the room of four.
    std::uint64_t roomLanes() const { return lanes == 3 ? 4 : lanes; }
};

/// The type of the parameter, or of what it points to. Nothing for a typedef, a struct or an image.
std::optional<VectorType> builtInTypeOf(const Parameter& parameter);

/// The error lists the kernels that there are.
Result<KernelInfo> findKernel(const std::vector<KernelInfo>& kernels, const std::string& name);

/// A launch file that runs as it stands, with sizes and values for the user to correct.
Result<std::string> draftLaunch(const KernelInfo& kernel, const Path& source);

} // namespace ks
