#pragma once

#include "core/kernels/draft/first_guess.h"

namespace ks::kernels {

/// Whether some of its parameters are named as Arm Compute Library's macros name those of a tensor.
bool takesTensors(const runtime::KernelInfo& kernel);
/// Adds a window and the arguments. The library's customs settle the sizes, so nothing needs to be tried.
Result<> addCompositeLaunch(text::JsonOut& launch, const BuiltKernel& kernel);

} // namespace ks::kernels
