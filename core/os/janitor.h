#pragma once

#include "core/os/invocation.h"

namespace ks::os {

/// The system's shell, set to wait for the end of its input and then to remove the folder with all that it holds.
Invocation janitorOf(const Path& folder);

} // namespace ks::os
