#include "app/worker/watchdog.h"

namespace ks::worker {

Watchdog::Watchdog(Channel& channel)
    : m_thread([this, &channel](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (awaitHangUp(channel.inputDescriptor(), std::chrono::milliseconds(50))) {
                // The client is gone. An idle worker sees its input end and exits by itself, so it gets a moment for
                // that.
                std::this_thread::sleep_for(std::chrono::milliseconds(200));
                exitAtOnce(0);
            }
            if (Clock::now() > m_deadline.load()) {
                channel.send(runtime::Refused{.kind = ErrorKind::Timeout,
                    .message = Text::tr("the launch has passed its time limit"),
                    .cause = runtime::Refused::Cause::TimeLimit,
                    .waitedMs = m_allowedMs});
                exitAtOnce(1);
            }
        }
    })
{
}

void Watchdog::setDeadline(std::optional<std::chrono::milliseconds> fromNow)
{
    if (fromNow) {
        m_allowedMs = static_cast<std::uint64_t>(fromNow->count());
        m_deadline = Clock::now() + *fromNow;
    } else {
        m_deadline = Clock::time_point::max();
    }
}

} // namespace ks::worker
