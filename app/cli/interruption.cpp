#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace ks::cli {
namespace {

std::atomic<int> received = 0;

void handleWith(void (*handler)(int))
{
    static_cast<void>(std::signal(SIGINT, handler));
    static_cast<void>(std::signal(SIGTERM, handler));
}

} // namespace

Interruption::Interruption()
    : m_watch([this](const std::stop_token& done) {
        // A handler may not take the locks that stopping does.
        while (!done.stop_requested() && received == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        m_stop.request_stop();
    })
{
    handleWith([](int signal) {
        received = signal;
        static_cast<void>(std::signal(signal, SIG_DFL));
    });
}

Interruption::~Interruption()
{
    handleWith(SIG_DFL);
}

void Interruption::passOn()
{
    if (received != 0) {
        static_cast<void>(std::raise(received));
    }
}

} // namespace ks::cli
