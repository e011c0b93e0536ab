#pragma once

#include "app/worker/channel.h"

#include <atomic>
#include <chrono>
#include <thread>

namespace ks::worker {

/// Ends the process when a launch passes its deadline or the client is gone. OpenCL cannot stop a running kernel.
class Watchdog {
public:
    explicit Watchdog(Channel& channel);

    void setDeadline(std::optional<std::chrono::milliseconds> fromNow);

private:
    using Clock = std::chrono::steady_clock;

    std::atomic<Clock::time_point> m_deadline{Clock::time_point::max()};
    std::atomic<std::uint64_t> m_allowedMs{0};
    std::jthread m_thread;
};

} // namespace ks::worker
