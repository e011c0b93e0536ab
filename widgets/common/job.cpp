#include "widgets/common/job.h"

#include "core/os/remote/fetch_scope.h"

#include <QCoreApplication>
#include <QMetaMethod>
#include <QPointer>
#include <QThreadPool>
#include <atomic>

namespace ks {
namespace {

void runInPool(std::function<void()> work)
{
    // Most jobs wait on a disk or a worker, and a hanging kernel must not hold up a sort.
    constexpr int threads = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
    QThreadPool::globalInstance()->start(std::move(work));
}

/// Passes on at most twenty reports a second, and every change of activity.
std::function<void(const Progress&)> throttled(std::function<void(const Progress&)> pass)
{
    using Clock = std::chrono::steady_clock;
    return
        [pass = std::move(pass), next = std::make_shared<std::atomic<Clock::time_point>>()](const Progress& progress) {
            if (progress.done == 0 || Clock::now() >= next->load()) {
                *next = Clock::now() + std::chrono::milliseconds(50);
                pass(progress);
            }
        };
}

Failure unexpectedFault(const std::exception& fault)
{
    return badInput(
        Text::tr("Kernelscope met a fault of its own, and gave up this job: %1", std::string(fault.what())));
}

/// The failed work has freed its own memory, but other jobs may have taken that already.
void postOnceThereIsMemory(const JobTask& task, const std::function<void()>& call)
{
    while (!task.stopped()) {
        try {
            task.post(call);
            return;
        } catch (const std::bad_alloc&) {
            QThread::msleep(50);
        }
    }
}

} // namespace

JobAlarm::JobAlarm()
    : QObject(QCoreApplication::instance())
{
}

Job::Job(QObject* parent)
    : QObject(parent)
{
}

Job::~Job()
{
    m_stop.request_stop();
}

void Job::cancel()
{
    m_stop.request_stop();
    if (std::exchange(m_running, false)) {
        emit changed();
        emit cancelled();
    }
}

void Job::waitForAll()
{
    QThreadPool::globalInstance()->waitForDone();
}

void Job::launch(std::function<std::function<void()>(const JobTask&)> work)
{
    m_stop.request_stop();
    m_stop = std::stop_source();
    m_running = true;
    m_progress = {Text::tr("Working")};

    JobTask task{{m_stop.get_token()}};
    // The token stops when this object dies or starts anew, both on the window's thread, where it is tested.
    task.post = [stop = task.stop](std::function<void()> call) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [stop, call = std::move(call)]() mutable {
                if (!stop.stop_requested()) {
                    call();
                }
                discard(std::move(call));
            },
            Qt::QueuedConnection);
    };
    task.onProgress = throttled([this, post = task.post](const Progress& progress) {
        post([this, progress] {
            m_progress = progress;
            emit changed();
        });
    });
    runInPool([this, task, work = std::move(work)] {
        try {
            const os::FetchScope scope(task);
            task.post([this, deliver = work(task)] { finish(deliver); });
        } catch (const os::LinkFailure& failure) {
            task.post([this, error = failure.error()] { finish([this, error] { reportAbort(error); }); });
        } catch (const std::bad_alloc&) {
            postOnceThereIsMemory(task, [this] { finish([this] { reportAbort(outOfMemory().value()); }); });
        } catch (const std::exception& fault) {
            task.post(
                [this, error = unexpectedFault(fault).value()] { finish([this, error] { reportAbort(error); }); });
        }
    });
    emit changed();
}

void Job::finish(const std::function<void()>& deliver)
{
    const QPointer<Job> alive(this);
    m_running = false;
    try {
        deliver();
    } catch (const std::bad_alloc&) {
        if (alive) {
            reportAbort(outOfMemory().value());
        }
    }
    if (alive) {
        emit changed();
    }
}

void Job::reportAbort(const Error& error)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&Job::aborted))) {
        emit aborted(error);
        return;
    }
    for (JobAlarm* alarm : QCoreApplication::instance()->findChildren<JobAlarm*>(Qt::FindDirectChildrenOnly)) {
        emit alarm->raised(error);
    }
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    // Through one more pointer, because a copy of the function may stay behind on this thread for a moment.
    runInPool([holder = std::make_shared<std::shared_ptr<const void>>(std::move(value))] { *holder = nullptr; });
}

} // namespace ks
