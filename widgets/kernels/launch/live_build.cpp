#include "widgets/kernels/launch/live_build.h"

#include "core/kernels/device/warm_builder.h"

#include <condition_variable>
#include <mutex>

namespace ks {

/// It holds only the latest request.
struct LiveBuild::Queue {
    struct Entry {
        std::uint64_t number = 0;
        kernels::BuildRequest request;
    };

    std::mutex mutex;
    std::condition_variable_any filled;
    std::optional<Entry> entry;
};

LiveBuild::LiveBuild(QObject* parent)
    : QObject(parent)
{
    connect(&m_serving, &Job::changed, this, [this] {
        if (m_building.isValid() && m_requested == m_latest) {
            emit waitingChanged(m_serving.progress().isWait);
        }
    });
}

void LiveBuild::forget()
{
    ++m_latest;
}

void LiveBuild::request(kernels::BuildRequest build)
{
    // A short build is waited for, which is quicker than a new worker.
    const bool stuck = m_building.isValid() && m_building.hasExpired(8000) && !m_serving.progress().isWait;
    if (stuck || !m_serving.isRunning()) {
        m_queue = std::make_shared<Queue>();
        const auto deliver = [this](std::uint64_t number, const Result<kernels::Compilation>& compilation) {
            if (number == m_requested) {
                m_building.invalidate();
            } else {
                m_building.start();
            }
            if (number != m_latest) {
                return;
            }
            if (compilation) {
                emit finished(*compilation);
            } else {
                emit failed(compilation.error());
            }
        };
        m_serving.start(
            [queue = m_queue, deliver](const JobTask& task) {
                serve(*queue, task, deliver);
                return true;
            },
            [](bool) {});
        m_building.invalidate();
    }
    if (!m_building.isValid()) {
        m_building.start();
    }
    build.device.buildLimit = m_timeLimit;
    const std::scoped_lock lock(m_queue->mutex);
    m_requested = ++m_latest;
    m_queue->entry = {m_requested, std::move(build)};
    m_queue->filled.notify_one();
}

void LiveBuild::serve(Queue& queue, const JobTask& task,
    const std::function<void(std::uint64_t, const Result<kernels::Compilation>&)>& deliver)
{
    kernels::WarmBuilder builder(task);
    while (true) {
        std::unique_lock lock(queue.mutex);
        const auto isFilled = [&] { return queue.entry.has_value(); };
        // A job that finds the device taken tries for longer than this.
        if (!queue.filled.wait_for(lock, task.stop, std::chrono::seconds(4), isFilled)) {
            lock.unlock();
            builder.rest();
            lock.lock();
            queue.filled.wait(lock, task.stop, isFilled);
        }
        if (task.stopped()) {
            return;
        }
        const Queue::Entry entry = *std::exchange(queue.entry, {});
        lock.unlock();
        task.post([deliver, number = entry.number, compilation = builder.build(entry.request)] {
            deliver(number, compilation);
        });
    }
}

} // namespace ks
