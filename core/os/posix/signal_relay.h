#pragma once

#include <csignal>
#include <map>

namespace ks::os {

/// While it lives, a signal that would end this program goes to a child instead. Only one may exist at a time.
class SignalRelay {
public:
    explicit SignalRelay(pid_t child);
    SignalRelay(const SignalRelay&) = delete;
    SignalRelay& operator=(const SignalRelay&) = delete;
    ~SignalRelay();

private:
    std::map<int, struct sigaction> m_before{{SIGHUP, {}}, {SIGINT, {}}, {SIGQUIT, {}}, {SIGTERM, {}}};
};

} // namespace ks::os
