#include "core/base/barrier.h"

namespace ks {

Barrier::Barrier(std::size_t threads, std::function<void()> whenFull)
    : m_threads(threads)
    , m_whenFull(std::move(whenFull))
{
}

void Barrier::arriveAndWait()
{
    std::unique_lock lock(m_mutex);
    const std::size_t phase = m_phase;
    ++m_waiting;
    openIfFull();
    m_opened.wait(lock, [&] { return m_phase != phase; });
}

void Barrier::arriveAndDrop()
{
    const std::scoped_lock lock(m_mutex);
    --m_threads;
    openIfFull();
}

void Barrier::openIfFull()
{
    if (m_waiting < m_threads) {
        return;
    }
    if (m_whenFull) {
        m_whenFull();
    }
    m_waiting = 0;
    ++m_phase;
    m_opened.notify_all();
}

} // namespace ks
