#pragma once

#include "core/kernels/device/compilation.h"
#include "widgets/common/job.h"

#include <QTimer>

namespace ks {

/// Builds the latest text in a worker that stays, as a driver's first build is several times slower than its next.
class LiveBuild : public QObject {
    Q_OBJECT

public:
    explicit LiveBuild(QObject* parent);

    /// Whatever was asked before is no longer of interest.
    void forget();
    void request(kernels::BuildOrder order, kernels::DeviceOptions device);

signals:
    void finished(const ks::kernels::Compilation& compilation);
    /// The device or the compiler itself.
    void failed(const ks::Error& error);

private:
    struct Mailbox;

    static void serve(Mailbox& mailbox, const JobTask& task,
        const std::function<void(std::uint64_t, const Result<kernels::Compilation>&)>& tell);

    std::shared_ptr<Mailbox> m_mailbox;
    /// Numbers of the last request, and of the last edit.
    std::uint64_t m_requested = 0;
    std::uint64_t m_latest = 0;
    /// It serves for as long as the page lives, so it is not among the page's running jobs.
    Job m_serving;
    QTimer m_patience{this};
};

} // namespace ks
