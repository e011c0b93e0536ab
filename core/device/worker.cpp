#include "core/device/worker.h"

#include "core/base/bytes.h"

namespace ks {

Result<Worker> Worker::start(const Invocation& invocation, const Task& task)
{
    const Path& program = invocation.program;
    KS_TRY(process, ChildProcess::start(invocation));
    Worker worker(std::move(process));
    const auto hello = worker.call(Hello(), std::chrono::seconds(60), task);
    if (!hello) {
        return task.stopped()
            ? cancelled()
            : fail(ErrorKind::Device, Text::tr("does not answer: %1", hello.error().message), {program.native()});
    }
    if (hello->version != protocolVersion) {
        return fail(ErrorKind::Device,
            Text::tr("speaks protocol %1, but this Kernelscope speaks %2; install both from one release",
                hello->version, protocolVersion),
            {program.native()});
    }
    return worker;
}

Result<Reply> Worker::exchange(const WorkerRequest& request, std::chrono::milliseconds patience, const Task& task)
{
    using enum ChildProcess::Outcome;
    m_process->write(encodeFrame(request));
    const Deadline deadline = std::chrono::steady_clock::now() + patience;
    std::string head;
    std::string body;
    auto outcome = m_process->read(frameHeadSize, head, deadline, task);
    if (outcome == Done) {
        outcome = m_process->read(numberAt<std::uint64_t>(head, 0), body, deadline, task);
    }
    if (outcome == Ended) {
        const std::string said = m_process->errorTail();
        return fail(ErrorKind::Crash,
            said.empty() ? Text::tr("the worker ended with %1", m_process->ending())
                         : Text::tr("the worker ended with %1, saying: %2", m_process->ending(), said));
    }
    if (outcome != Done) {
        m_process->kill();
        return outcome == Stopped
            ? cancelled()
            : fail(ErrorKind::Timeout, Text::tr("the worker gave no answer in %1 s", patience.count() / 1000));
    }
    KS_TRY(reply, decodeReply(body));
    if (const auto* refused = std::get_if<Refused>(&reply)) {
        return fail(refused->kind, refused->message);
    }
    return std::move(reply);
}

} // namespace ks
