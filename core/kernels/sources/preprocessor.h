#pragma once

#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

/// The text with its headers and macros expanded. OpenCL has no call for that, so the system's `cpp` does it, with the
/// device's extensions defined. The driver's own macros stay as they are written.
Result<std::string> preprocess(
    const AssembledProgram& program, const std::vector<std::string>& extensions, const Task& task);

} // namespace ks::kernels
