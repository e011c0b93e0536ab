#pragma once

#include "core/kernels/device/host.h"
#include "core/os/child_process.h"
#include "core/os/scratch_folder.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// The reason of an error that is the device's state, and says nothing about the launch: others hold it or its memory.
constexpr const char* busyReason = "device_busy";
/// The reason of an error for a machine whose OpenCL does not get as far as a device.
constexpr const char* noDeviceReason = "no_device";
/// Makes such an error, whose message leads to `doctor`.
[[nodiscard]] Failure noDevice(const Text& why, const Host& host);

/// A running kernelscope-worker, used from the thread that started it. After a crash, a timeout or a cancelled
/// call it is gone, and the next launch starts another.
class Worker {
public:
    /// On this machine it lies beside the running program. On another, it is looked up on the search path.
    static Path programOn(const Host& host);
    static Result<Worker> start(const Host& host, const os::Invocation& invocation, const Task& task);

    /// A worker keeps a launch's time limit itself. `patience` is how long to wait for one that is too broken for that.
    /// A wait for another job's timing does not count.
    template <class Ask>
    Result<typename Ask::Reply> call(Ask request, std::chrono::milliseconds patience, const Task& task)
    {
        KS_TRY(reply, exchange(std::move(request), patience, task));
        if (auto* answer = std::get_if<typename Ask::Reply>(&reply)) {
            return std::move(*answer);
        }
        return garbled();
    }

    const Host& host() const { return m_host; }
    /// More about the latest call, if the worker has refused it.
    const runtime::Refused& refusal() const { return m_refusal; }
    /// A remote worker exits when it has had no request for long. If that may have happened, start another.
    bool mayHaveLeft() const;
    /// Writes to the log under this worker's number.
    void log(std::string_view text) const;

private:
    explicit Worker(Host host)
        : m_host(std::move(host))
    {
    }

    Result<> startProcess(os::Invocation invocation);
    /// Gives the worker's protocol.
    Result<std::uint32_t> greet(const Task& task);
    Result<runtime::Reply> exchange(
        const runtime::WorkerRequest& request, std::chrono::milliseconds patience, const Task& task);
    /// Passes the worker's log on until the reply comes.
    Result<runtime::Reply> awaitReply(std::chrono::milliseconds patience, const Task& task);
    Result<runtime::Reply> receive(os::Deadline deadline, std::chrono::milliseconds patience, const Task& task);
    Failure garbled();
    /// Why the process has ended. `output` is what it printed in place of a reply.
    Failure ended(std::string_view output = {});

    Host m_host;
    runtime::Refused m_refusal;
    /// It must outlast the process.
    std::optional<os::ScratchFolder> m_folder;
    std::unique_ptr<os::ChildProcess> m_process;
    /// By the wall clock, which goes on while this machine sleeps.
    std::optional<std::chrono::system_clock::time_point> m_lastAnswer;
};

Error workerCrash(const os::ProgramEnd& end, const std::string& said);

} // namespace ks::kernels
