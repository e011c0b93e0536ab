#pragma once

#include "core/kernels/launch/configuration.h"
#include "core/kernels/sources/kernel_library.h"

namespace ks::kernels {

/// Defines for the names that a failed build has missed. Types come first, and alone, as a missing one makes other
/// errors. A name that a branch of an `#if` defines gets that branch's condition.
Defines guessMissingMacros(const Problems& diagnostics, const KernelLibrary& library);

} // namespace ks::kernels
