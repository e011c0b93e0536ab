#pragma once

#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace ks {

/// Threads that share one piece of work. An exception that leaves a thread ends the process, so the first one is kept
/// here, and `finish` throws it on the thread that started them.
class ThreadGroup {
public:
    /// False if the system has no thread or no memory to give. The others must then do its share.
    template <class Work>
    bool start(Work work)
    {
        try {
            m_threads.emplace_back([this, work] { runHere(work); });
            return true;
        } catch (const std::system_error&) {
            return false;
        } catch (const std::bad_alloc&) {
            return false;
        }
    }

    template <class Work>
    void runHere(const Work& work) noexcept
    {
        try {
            work();
        } catch (...) {
            if (!m_failed.exchange(true)) {
                m_failure = std::current_exception();
            }
        }
    }

    bool failed() const { return m_failed; }

    /// Waits for every thread.
    void finish()
    {
        m_threads.clear();
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

private:
    std::atomic<bool> m_failed = false;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_threads;
};

} // namespace ks
