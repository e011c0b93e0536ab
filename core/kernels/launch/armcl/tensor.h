#pragma once

#include "core/kernels/launch/armcl/argument_type.h"
#include "core/kernels/launch/armcl/window.h"

namespace ks::kernels::armcl {

/// A tensor as Arm Compute Library lays it out. Its sizes in bytes must fit in 64 bits.
struct Tensor {
    tensor::ElementType type = tensor::ElementType::F32;
    /// Innermost first.
    std::array<std::uint64_t, maxRank> sizes{1, 1, 1, 1, 1, 1};
    /// Elements around each x-y plane.
    std::uint64_t top = 0;
    std::uint64_t right = 0;
    std::uint64_t bottom = 0;
    std::uint64_t left = 0;

    /// Trailing sizes of 1 do not count.
    std::size_t rank() const;
    /// In bytes; from z on it is 0 past the rank.
    std::uint64_t stride(std::size_t axis) const;
    runtime::Padding padding() const;
};

/// How one kernel takes a tensor.
struct TensorUse {
    ArgumentType type = ArgumentType::Tensor3D;
    bool slides = true;
    bool broadcast = false;
    bool zeroWindow = false;
};

struct TensorArgument {
    std::string name;
    std::uint64_t buffer = 0;
    Tensor tensor;
    TensorUse use;
};

/// Refuses a tensor that cannot be passed in this way.
Result<> checkUse(const TensorArgument& argument);
/// Refuses a tensor whose planes a collapsed `window` would not walk in order.
Result<> checkCollapse(const TensorArgument& argument, const Window& window);

/// The kernel's arguments for the tensor in one of the window's slices.
Result<std::vector<runtime::Argument>> argumentsOf(
    const TensorArgument& argument, const Window& slice, const Window& first);

/// What is legal but likely a mistake: a window that leaves the buffer, or slices that the kernel cannot tell apart.
std::optional<Text> warningAbout(const TensorArgument& argument, const std::vector<Window>& slices);

} // namespace ks::kernels::armcl
