#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <QObject>

#include <memory>

namespace ks {

/// Hears of the jobs that were aborted with nothing connected to say so. The window makes one, as a child of the
/// application, which is where jobs look for it.
class JobAlarm : public QObject {
    Q_OBJECT

public:
    JobAlarm();

signals:
    void raised(const ks::Error& error);
};

/// A task that can also hand early results to the window's thread.
struct JobTask : Task {
    std::function<void(std::function<void()>)> post;
};

/// Runs work off the window's thread. Only the newest result arrives, on that thread, while this object lives.
/// So `work` captures values, never `this`; `deliver` may.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    template <class Work, class Deliver>
    void start(Work work, Deliver deliver)
    {
        launch([work = std::move(work), deliver = std::move(deliver)](const JobTask& task) -> std::function<void()> {
            using Made = std::invoke_result_t<Work, const JobTask&>;
            return [deliver, value = std::make_shared<Made>(work(task))] { deliver(std::move(*value)); };
        });
    }

    void cancel();
    bool isRunning() const { return m_running; }
    const Progress& progress() const { return m_progress; }

    /// Waits for every job's work to end. Call it before the application goes.
    static void waitForAll();

signals:
    /// It has started, got further, or ended.
    void changed();
    void cancelled();
    /// It has run out of memory, lost the link to a host or thrown, and so gives no result. If nothing is connected to
    /// it, the JobAlarm is raised instead.
    void aborted(const ks::Error& error);

private:
    void finish(const std::function<void()>& deliver);
    void reportAbort(const Error& error);
    void launch(std::function<std::function<void()>(const JobTask&)> work);

    std::stop_source m_stop;
    bool m_running = false;
    Progress m_progress;
};

/// For work that later work must not replace, such as writing a file. The job goes when it ends, or with its owner.
template <class Work, class Deliver>
Job* startSideJob(QObject* owner, Work work, Deliver deliver)
{
    auto* job = new Job(owner);
    QObject::connect(job, &Job::changed, job, [job] {
        if (!job->isRunning()) {
            job->deleteLater();
        }
    });
    job->start(std::move(work), std::move(deliver));
    return job;
}

/// Lets go of a value on another thread. Freeing 100,000 packs would stall the window.
void releaseInBackground(std::shared_ptr<const void> value);

template <class T>
void discard(T value)
{
    releaseInBackground(std::make_shared<T>(std::move(value)));
}

} // namespace ks
