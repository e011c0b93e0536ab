#pragma once

#include "core/base/result.h"

namespace ks::runtime::opencl {

/// Fails if PoCL is installed and cannot write to its cache folder. It then lists no device, or fails every build, and
/// does not say why.
Result<> checkPoclCache();

bool isPocl(std::string_view platformName);

} // namespace ks::runtime::opencl
