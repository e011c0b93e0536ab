#pragma once

#include "core/kernels/device/build.h"
#include "widgets/common/job.h"

#include <QElapsedTimer>

namespace ks {

/// Builds the editor's latest text on a thread of its own. Requests that a later one overtakes are dropped.
class LiveBuild : public QObject {
    Q_OBJECT

public:
    explicit LiveBuild(QObject* parent);

    /// Whatever was asked before is no longer of interest.
    void forget();
    void request(kernels::BuildRequest build);
    bool isBuilding() const { return m_building.isValid(); }
    /// For one build, not counting a wait for the device.
    void setTimeLimit(std::chrono::milliseconds limit) { m_timeLimit = limit; }

signals:
    void finished(const ks::kernels::Compilation& compilation);
    /// The device or the compiler has failed, which says nothing about the source.
    void failed(const ks::Error& error);
    /// The build waits for a timing on the same processor, or has stopped waiting.
    void waitingChanged(bool waits);

private:
    struct Queue;

    static void serve(Queue& queue, const JobTask& task,
        const std::function<void(std::uint64_t, const Result<kernels::Compilation>&)>& deliver);

    std::shared_ptr<Queue> m_queue;
    /// Numbers of the last request, and of the last edit.
    std::uint64_t m_requested = 0;
    std::uint64_t m_latest = 0;
    /// It serves for as long as the page lives, so it is not among the page's running jobs.
    Job m_serving;
    /// Valid while a build is under way.
    QElapsedTimer m_building;
    std::chrono::milliseconds m_timeLimit = std::chrono::minutes(1);
};

} // namespace ks
