#pragma once

#include "core/profiles/ascend/process_builder.h"

namespace ks::profiles {

/// Finds the operator calls among the host's events, gives each its phase 1 or `opCompile` and its kernels, and gives
/// each kernel its path and, where its file has none, its step.
void linkCalls(ProfiledProcess& process, std::vector<DeviceTask> tasks);

} // namespace ks::profiles
