#pragma once

#include "core/os/bare/program_end.h"
#include "core/os/invocation.h"

#include <chrono>
#include <memory>
#include <system_error>

namespace ks::os {

/// What each system does for ChildProcess, which is the class to use. No call waits unless it says so.
class SystemProcess {
public:
    /// How soon a stopped task is noticed.
    static constexpr std::chrono::milliseconds longestWait{20};

    SystemProcess();
    SystemProcess(const SystemProcess&) = delete;
    SystemProcess& operator=(const SystemProcess&) = delete;
    ~SystemProcess();

    std::error_code start(const Invocation& invocation);
    /// 0 until it has started.
    int id() const;

    /// Gives the number of bytes that have gone. The next call must start with the rest.
    std::size_t write(std::string_view bytes);
    bool takesInput() const;
    void closeInput();
    /// These two append what has arrived, and give its size.
    std::size_t readOutput(std::string& target, std::uint64_t most);
    std::size_t readErrors(std::string& target);
    /// Waits a moment for something to read, for the end, or for room to write if that is wanted.
    void awaitNews(bool wantsToWrite);

    /// How it has ended, if it has. Do not ask again once there is an answer.
    std::optional<ProgramEnd> takeEnd();
    ProgramEnd awaitEnd();
    /// Meanwhile, the user's signals go to the program.
    ProgramEnd awaitEndAtTerminal();

    void kill();
    /// These two reach its children too. Windows has no way to ask, so there the first is the second.
    void askAllToEnd();
    void killAll();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace ks::os
