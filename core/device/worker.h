#pragma once

#include "core/platform/child_process.h"
#include "core/protocol/messages.h"

namespace ks {

/// A running kernelscope-worker, used from the thread that started it. After a crash, a timeout or a cancelled
/// call it is gone, and the next launch starts another.
class Worker {
public:
    /// The one that lies beside this program.
    static Path ownProgram() { return programFolder() / "kernelscope-worker"; }
    static Result<Worker> start(const Task& task) { return start({ownProgram()}, task); }
    static Result<Worker> start(const Invocation& invocation, const Task& task);

    /// `patience` is the last resort, for a worker too broken to keep its own deadline.
    template <class Ask>
    Result<typename Ask::Reply> call(Ask request, std::chrono::milliseconds patience, const Task& task)
    {
        KS_TRY(reply, exchange(std::move(request), patience, task));
        if (auto* answer = std::get_if<typename Ask::Reply>(&reply)) {
            return std::move(*answer);
        }
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }

private:
    explicit Worker(std::unique_ptr<ChildProcess> process)
        : m_process(std::move(process))
    {
    }

    Result<Reply> exchange(const WorkerRequest& request, std::chrono::milliseconds patience, const Task& task);

    std::unique_ptr<ChildProcess> m_process;
};

} // namespace ks
