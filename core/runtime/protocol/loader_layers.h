#pragma once

#include "core/base/path.h"

namespace ks::runtime {

/// Whether this libOpenCL file takes up the layers in OPENCL_LAYERS. It is judged by its contents, and is not loaded.
/// False if it cannot be read.
bool loaderHasLayers(const Path& library);

} // namespace ks::runtime
