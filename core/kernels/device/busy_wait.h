#pragma once

#include "core/base/task.h"

#include <chrono>

namespace ks::kernels {

/// How long one job goes on trying a device that others hold, in all.
class BusyWait {
public:
    /// Pauses after an attempt that began then and was refused. False if the time is used up, or the task is stopped.
    bool pauseAfter(std::chrono::steady_clock::time_point attempt, const Task& task);

private:
    std::chrono::steady_clock::duration m_left = std::chrono::seconds(10);
};

} // namespace ks::kernels
