#pragma once

#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// A built-in type of OpenCL C.
struct VectorType {
    tensor::ElementType element = tensor::ElementType::F32;
    std::uint64_t lanes = 1;

    /// A vector of three takes the room of four.
    std::uint64_t roomLanes() const { return lanes == 3 ? 4 : lanes; }
};

/// "float4" for "float4*".
std::string_view withoutStars(std::string_view type);
/// The type itself, or what it points to. Nothing for a typedef, a struct or an image.
std::optional<VectorType> builtInType(std::string_view spelled);
/// 1 to 3 for a plain image type, else 0.
std::size_t imageRankOf(const runtime::Parameter& parameter);

/// The error lists the kernels that there are.
Result<runtime::KernelInfo> findKernel(const std::vector<runtime::KernelInfo>& kernels, const std::string& name);

} // namespace ks::kernels
