#include "core/os/parallel.h"

#include "core/os/bare/machine.h"
#include "core/os/remote/fetch_scope.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>

// The caller and some helpers from a pool take indices from one counter. The caller waits only for helpers that have
// begun, never for one that is still queued. So a full pool, or a system that gives no more threads, can slow a loop
// down but cannot block it, which QtConcurrent does not promise.

namespace ks::os {
namespace {

/// Not the global pool, whose threads the window's jobs hold while they wait for a device.
QThreadPool& helperPool()
{
    // It is never destroyed: Qt would wait for ever for a thread that the system has refused to start.
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        // More than the cores, so that a nested loop, or a short one beside a long one, gets helpers too.
        made->setMaxThreadCount(4 * QThread::idealThreadCount());
        // A thread that is still starting uses the application object, so that must outlive it.
        qAddPostRoutine([] { helperPool().waitForDone(1000); });
        return made;
    }();
    return *pool;
}

class ParallelLoop {
public:
    ParallelLoop(std::size_t count, std::stop_token stop, const std::function<void(std::size_t)>& work)
        : m_count(count)
        , m_stop(std::move(stop))
        , m_work(work)
    {
    }

    /// A helper that comes after `finish` finds no index left, and so never touches the caller's `work`.
    void takePart()
    {
        std::unique_lock lock(m_mutex);
        ++m_working;
        lock.unlock();
        const std::exception_ptr failure = workOffIndices();
        lock.lock();
        if (failure && !m_failure) {
            m_failure = failure;
        }
        --m_working;
        m_idle.notify_all();
    }

    void finish()
    {
        std::unique_lock lock(m_mutex);
        m_idle.wait(lock, [this] { return m_working == 0; });
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

private:
    std::exception_ptr workOffIndices()
    {
        try {
            const FetchScope scope(m_callersFetching);
            for (std::size_t index = m_next++; index < m_count && !m_stop.stop_requested(); index = m_next++) {
                m_work(index);
            }
            return nullptr;
        } catch (...) {
            m_next = m_count;
            return std::current_exception();
        }
    }

    std::size_t m_count;
    std::stop_token m_stop;
    const std::function<void(std::size_t)>& m_work;
    std::optional<Task> m_callersFetching = FetchScope::current();
    std::atomic<std::size_t> m_next = 0;

    std::mutex m_mutex;
    std::condition_variable m_idle;
    std::size_t m_working = 0;
    std::exception_ptr m_failure;
};

/// A starting QThread sets up GLib, which aborts the program if it gets no memory. Near a limit, none may be started.
bool hasRoomForThread()
{
    constexpr std::size_t margin = 64U << 20U;
    return hasAddressSpace(margin);
}

/// False if there is no memory for one. The others then do its share.
bool queueHelper(const std::shared_ptr<ParallelLoop>& loop)
{
    if (!hasRoomForThread()) {
        return false;
    }
    try {
        helperPool().start([loop] { loop->takePart(); });
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

} // namespace

void parallelFor(std::size_t count, const Task& task, const std::function<void(std::size_t)>& work)
{
    const auto loop = std::make_shared<ParallelLoop>(count, task.stop, work);
    const std::size_t threads = std::min(count, static_cast<std::size_t>(QThread::idealThreadCount()));
    for (std::size_t helper = 1; helper < threads; ++helper) {
        if (!queueHelper(loop)) {
            break;
        }
    }
    loop->takePart();
    loop->finish();
}

} // namespace ks::os
