#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>

namespace ks {

/// As std::barrier. On Windows, GCC 12's can miss the call that should wake it, as can its std::latch.
class Barrier {
public:
    /// The last thread to arrive calls `whenFull`, before any goes on. It must not throw.
    explicit Barrier(std::size_t threads, std::function<void()> whenFull = {});

    void arriveAndWait();
    /// For a thread that will not come again.
    void arriveAndDrop();

private:
    void openIfFull();

    std::mutex m_mutex;
    std::condition_variable m_opened;
    std::size_t m_threads;
    std::size_t m_waiting = 0;
    std::size_t m_phase = 0;
    std::function<void()> m_whenFull;
};

} // namespace ks
