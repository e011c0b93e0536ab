#pragma once

#include "core/base/task.h"
#include "core/profiles/faults/fault.h"

namespace ks::profiles {

/// Finds each fault's kernel among the packs below a folder, and each core's function and byte in its binary.
/// Returns what stands in the way of that.
Result<Problems> placeInPacks(std::vector<Fault>& faults, const Path& packs, const Task& task);

} // namespace ks::profiles
