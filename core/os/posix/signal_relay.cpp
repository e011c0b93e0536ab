#include "core/os/posix/signal_relay.h"

#include <atomic>

namespace ks::os {
namespace {

std::atomic<pid_t> relayReceiver = 0;

} // namespace

SignalRelay::SignalRelay(pid_t child)
{
    relayReceiver = child;
    struct sigaction relay{};
    relay.sa_flags = SA_SIGINFO;
    relay.sa_sigaction = [](int signal, siginfo_t* info, void* /*context*/) {
        // The terminal sends its signals to the whole process group, so the child has those already.
        if (info->si_code != SI_KERNEL) {
            ::kill(relayReceiver, signal);
        }
    };
    for (auto& [signal, before] : m_before) {
        ::sigaction(signal, &relay, &before);
    }
}

SignalRelay::~SignalRelay()
{
    for (const auto& [signal, before] : m_before) {
        ::sigaction(signal, &before, nullptr);
    }
}

} // namespace ks::os
