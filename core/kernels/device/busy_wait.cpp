#include "core/kernels/device/busy_wait.h"

#include <thread>

namespace ks::kernels {

bool BusyWait::pauseAfter(std::chrono::steady_clock::time_point attempt, const Task& task)
{
    constexpr std::chrono::milliseconds pause{250};
    m_left -= std::chrono::steady_clock::now() - attempt + pause;
    if (m_left.count() <= 0 || task.stopped()) {
        return false;
    }
    task.report({.activity = Text::tr("Waiting, as the device is busy or full"), .isWait = true});
    std::this_thread::sleep_for(pause);
    return true;
}

} // namespace ks::kernels
