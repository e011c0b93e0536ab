#pragma once

#include "core/kernels/launch/configuration.h"

namespace ks::kernels {

/// What the kernel gets for a define. Pasted as text, 4+4 or 0.5+0.25 would change its meaning in N*2, so an integer
/// expression becomes its value, and a floating one gets brackets. A type, an operator or a statement stays as it is.
std::string valueForKernel(const std::string& written, const Defines& defines);

} // namespace ks::kernels
