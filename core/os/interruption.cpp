#include "core/os/interruption.h"

#include "core/os/terminal.h"

#include <atomic>
#include <csignal>

namespace ks::os {
namespace {

std::atomic<int> receivedSignal = 0;

void handleInterruptsWith(void (*handler)(int))
{
    static_cast<void>(std::signal(SIGINT, handler));
    static_cast<void>(std::signal(SIGTERM, handler));
}

} // namespace

Interruption::Interruption()
    : m_watch([this](const std::stop_token& done) {
        // A handler may not take the locks that stopping does.
        while (!done.stop_requested() && receivedSignal == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        m_stop.request_stop();
    })
{
    handleInterruptsWith([](int signal) {
        receivedSignal = signal;
        static_cast<void>(std::signal(signal, SIG_DFL));
    });
}

Interruption::~Interruption()
{
    handleInterruptsWith(SIG_DFL);
}

void Interruption::passOn()
{
    if (receivedSignal != 0) {
        endBySignal(receivedSignal);
    }
}

} // namespace ks::os
