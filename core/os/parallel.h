#pragma once

#include "core/base/task.h"

namespace ks::os {

/// Calls `work` with every index below `count`, on all cores. Indices left when the task stops are skipped.
/// If one call throws, the rest are skipped too, and the exception goes on from the calling thread.
/// It may be called from any thread, and from inside `work`.
void parallelFor(std::size_t count, const Task& task, const std::function<void(std::size_t)>& work);

} // namespace ks::os
