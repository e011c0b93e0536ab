#pragma once

#include "core/base/task.h"
#include "core/os/invocation.h"

namespace ks::kernels {

/// A program's own OpenCL loader had no layers.
struct LoaderSwap {
    Path own;
    /// Empty if no loader with layers was found.
    Path replacement;
};

/// The first loader with layers that the system's library cache or LD_LIBRARY_PATH has, or an empty path. It must be
/// for the same processor as the layer.
Path findLoaderWithLayers(const Path& layer);

/// Sets the variables that give the program `replacement` if its own loader has no layers, without running it.
/// Returns the loader that is replaced, if that is known already. Otherwise the layer leaves it in the ledger.
std::optional<LoaderSwap> ensureLayers(
    os::Invocation& program, const Path& layer, const Path& replacement, const Task& task);

/// A note, or a warning if there was no replacement.
Problem problemOf(const LoaderSwap& swap);

/// The Khronos loader and CUDA's also take drivers from OCL_ICD_FILENAMES, which ocl-icd ignores. This writes all the
/// drivers as .icd files into a folder, and has the program's stand-in loader look there.
Result<> passDriversOn(os::Invocation& program, const Path& folder);

} // namespace ks::kernels
