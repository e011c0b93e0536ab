#pragma once

#include "core/base/task.h"
#include "core/profiles/ascend/process_builder.h"

namespace ks::profiles {

/// What no other file of the profile has given yet.
struct WantedParts {
    bool kernels = true;
    bool hostCalls = true;
};

/// Reads `ascend_pytorch_profiler_*.db` or `msprof_*.db`. Any of their tables may be absent.
Result<> readDatabase(const Path& path, WantedParts wanted, ProcessBuilder& builder, const Task& task);

} // namespace ks::profiles
