#include "widgets/kernels/launch/live_build.h"

#include <condition_variable>
#include <mutex>

namespace ks {

struct LiveBuild::Mailbox {
    struct Letter {
        std::uint64_t number = 0;
        kernels::BuildOrder order;
        kernels::DeviceOptions device;
    };

    std::mutex mutex;
    std::condition_variable_any filled;
    std::optional<Letter> letter;
};

namespace {

constexpr std::chrono::seconds liveBuildLimit{60};

} // namespace

LiveBuild::LiveBuild(QObject* parent)
    : QObject(parent)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(liveBuildLimit);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_serving.cancel();
        if (m_requested != m_latest) {
            return;
        }
        emit failed({ErrorKind::Timeout,
            Text::tr("the driver's compiler gave no answer in %1 s, and was stopped", liveBuildLimit.count())});
    });
}

void LiveBuild::forget()
{
    ++m_latest;
}

void LiveBuild::request(kernels::BuildOrder order, kernels::DeviceOptions device)
{
    // A short build is waited for, which is quicker than a new worker.
    const bool stuck =
        m_patience.isActive() && liveBuildLimit - m_patience.remainingTimeAsDuration() > std::chrono::seconds(8);
    if (stuck || !m_serving.isRunning()) {
        m_mailbox = std::make_shared<Mailbox>();
        const auto tell = [this](std::uint64_t number, const Result<kernels::Compilation>& compilation) {
            if (number == m_requested) {
                m_patience.stop();
            } else {
                m_patience.start();
            }
            if (number == m_latest) {
                compilation ? emit finished(*compilation) : emit failed(compilation.error());
            }
        };
        m_serving.start(
            [mailbox = m_mailbox, tell](const JobTask& task) {
                serve(*mailbox, task, tell);
                return true;
            },
            [](bool) {});
        m_patience.stop();
    }
    if (!m_patience.isActive()) {
        m_patience.start();
    }
    const std::scoped_lock lock(m_mailbox->mutex);
    m_requested = ++m_latest;
    m_mailbox->letter = {m_requested, std::move(order), std::move(device)};
    m_mailbox->filled.notify_one();
}

void LiveBuild::serve(Mailbox& mailbox, const JobTask& task,
    const std::function<void(std::uint64_t, const Result<kernels::Compilation>&)>& tell)
{
    // Drivers keep a part of every build until their process ends.
    constexpr int buildsOfOneWorker = 150;
    std::optional<kernels::DeviceSession> session;
    kernels::DeviceOptions device;
    int builds = 0;
    const auto build = [&](const Mailbox::Letter& letter) -> Result<kernels::Compilation> {
        const auto program = kernels::programOf(letter.order);
        if (!program) {
            return kernels::Compilation{.diagnostics = {asProblem(program.error())}};
        }
        if (!session || session->isStale() || device.device != letter.device.device || device.host != letter.device.host
            || ++builds % buildsOfOneWorker == 0) {
            session.reset();
            device = letter.device;
            KS_TRY(opened, kernels::DeviceSession::open(letter.device, task.silent()));
            session.emplace(std::move(opened));
        }
        return kernels::compile(*session, *program);
    };
    for (std::unique_lock lock(mailbox.mutex);
        mailbox.filled.wait(lock, task.stop, [&] { return mailbox.letter.has_value(); }) && !task.stopped();
        lock.lock()) {
        const Mailbox::Letter letter = *std::exchange(mailbox.letter, {});
        lock.unlock();
        const auto compilation = build(letter);
        if (!compilation) {
            session.reset();
        }
        task.post([tell, number = letter.number, compilation] { tell(number, compilation); });
    }
}

} // namespace ks
