#pragma once

#include "core/kernels/capture/capture.h"
#include "core/kernels/sources/kernel_library.h"

namespace ks::kernels {

/// What the layer is to replace: the files that the user has named, and the edited sources. An override of a captured
/// source replaces programs with that text, as two programs may share a kernel's name. Any other goes by the names of
/// its kernels, and is `unused` without one.
Result<std::vector<runtime::LiveOverride>> liveOverridesOf(
    const Overrides& overrides, Problems& unused, const Task& task);

} // namespace ks::kernels
