#pragma once

#include "core/base/task.h"
#include "core/os/system_process.h"

#include <chrono>
#include <fstream>
#include <memory>

namespace ks::os {

using Deadline = std::chrono::steady_clock::time_point;

/// The one way to run another program. Its command, its standard error and its end go to the log.
/// Use it from one thread at a time. Destroying it ends the program.
class ChildProcess {
public:
    enum class Outcome : std::uint8_t { Done, Ended, TimedOut, Stopped };

    static Result<std::unique_ptr<ChildProcess>> start(const Invocation& invocation);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// The system's number for it, which starts its lines in the log.
    int id() const { return m_process.id(); }

    /// Never waits: what does not fit into the pipe is sent during `read` and `wait`.
    void write(std::string bytes);
    /// The program's input ends once all that was written has been sent.
    void endInput();
    /// Appends exactly `size` bytes to `target`, which grows only as they arrive.
    Outcome read(std::uint64_t size, std::string& target, Deadline deadline, const Task& task);
    /// Waits for the program to end, and drops its standard output meanwhile. A program that shares the terminal is
    /// waited for without a limit, since the user's signals reach it.
    Outcome wait(Deadline deadline, const Task& task);

    /// Asks the program and its children to end, and kills them after three seconds.
    void stop();
    /// Ends the program at once. Its children live on, as ssh may share them with the user's other connections.
    void kill();

    /// How the program ended, once it has.
    ProgramEnd ending() const { return m_end.value_or(ProgramEnd()); }
    /// The last few lines that it wrote to standard error.
    std::string errorTail();
    /// What it has written to standard error since the last call, up to a mebibyte.
    std::string takeErrors();

private:
    ChildProcess() = default;

    void sendInput();
    void collectErrors();
    void logErrors(std::string_view fresh);
    /// Waits a moment for a pipe to be ready, serves standard input and error, and notices the end.
    void awaitPipes();
    void noteEnd(ProgramEnd end);

    SystemProcess m_process;
    bool m_sharesTerminal = false;
    std::optional<ProgramEnd> m_end;

    std::string m_queuedInput;
    std::size_t m_sentBytes = 0;
    bool m_inputEnds = false;

    std::string m_errorTail;
    std::string m_untakenErrors;
    std::ofstream m_errorCopy;
    std::string m_unfinishedLine;
    std::uint64_t m_errorBytes = 0;
};

/// Starts the program and waits for it. A stopped task ends it as `ChildProcess::stop` does.
Result<ProgramEnd> runToEnd(const Invocation& invocation, const Task& task);

} // namespace ks::os
