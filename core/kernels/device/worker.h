#pragma once

#include "core/os/child_process.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// How Oclgrind starts its report of a kernel that it cannot go on with. The reason is on the next line.
constexpr std::string_view simulatorFault = "OCLGRIND FATAL ERROR";

/// A running kernelscope-worker, used from the thread that started it. After a crash, a timeout or a cancelled
/// call it is gone, and the next launch starts another. An empty host is this machine.
class Worker {
public:
    /// On this machine it lies beside the running program. On another, it is looked up on the search path.
    static Path programOn(const std::string& host);
    static Result<Worker> start(const std::string& host, const os::Invocation& invocation, const Task& task);

    /// A worker keeps a launch's time limit itself. `patience` is how long to wait for one that is too broken for that.
    template <class Ask>
    Result<typename Ask::Reply> call(Ask request, std::chrono::milliseconds patience, const Task& task)
    {
        KS_TRY(reply, exchange(std::move(request), patience, task));
        if (auto* answer = std::get_if<typename Ask::Reply>(&reply)) {
            return std::move(*answer);
        }
        return garbled();
    }

    /// A remote worker exits when it has had no request for long. If that may have happened, start another.
    bool mayHaveLeft() const;
    /// Writes to the log under this worker's number.
    void log(std::string_view text) const;

private:
    Worker(std::string host, std::unique_ptr<os::ChildProcess> process)
        : m_host(std::move(host))
        , m_process(std::move(process))
    {
    }

    Result<runtime::Reply> exchange(
        const runtime::WorkerRequest& request, std::chrono::milliseconds patience, const Task& task);
    /// Passes the worker's log on until the reply comes.
    Result<runtime::Reply> awaitReply(std::chrono::milliseconds patience, const Task& task);
    Result<runtime::Reply> receive(os::Deadline deadline, std::chrono::milliseconds patience, const Task& task);
    Failure garbled();

    std::string m_host;
    std::unique_ptr<os::ChildProcess> m_process;
    /// By the wall clock, which goes on while this machine sleeps.
    std::optional<std::chrono::system_clock::time_point> m_lastAnswer;
};

Error workerCrash(const os::ProgramEnd& end, const std::string& said);

} // namespace ks::kernels
