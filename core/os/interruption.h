#pragma once

#include <stop_token>
#include <thread>

namespace ks::os {

/// While it lives, the first Ctrl-C or SIGTERM stops a task instead of the program.
class Interruption {
public:
    Interruption();
    ~Interruption();

    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    std::stop_token token() const { return m_stop.get_token(); }

    /// Ends the program by the signal, if one came, so that a calling script stops too.
    static void passOn();

private:
    std::stop_source m_stop;
    std::jthread m_watch;
};

} // namespace ks::os
