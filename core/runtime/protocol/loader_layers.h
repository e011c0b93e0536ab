#pragma once

#include "core/base/path.h"

namespace ks::runtime {

/// Whether this libOpenCL file takes up the layers in OPENCL_LAYERS. It is judged by its contents, and is not loaded.
/// False if it cannot be read.
bool loaderHasLayers(const Path& library);

/// Whether this libOpenCL file looks for drivers. On Mali it is the driver itself, and a program that was given another
/// file in its place would find no device.
bool isLoaderOfDrivers(const Path& library);

/// Whether programs would load this file for OpenCL's functions: libOpenCL.so.1, or a Python wheel's libOpenCL-1a2b.so.
bool isNamedAsLoader(std::string_view path);

} // namespace ks::runtime
