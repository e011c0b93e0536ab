#include "core/kernels/device/worker.h"

#include "core/base/strings.h"
#include "core/kernels/device/remote.h"
#include "core/os/log.h"

#include <csignal>

namespace ks::kernels {
namespace {

constexpr std::uint64_t maxReplyBytes = std::uint64_t{1} << 41U;
constexpr std::uint64_t maxHelloBytes = 64;
constexpr std::uint64_t pieceBytes = 16384;
constexpr std::chrono::seconds pieceLimit{20};

/// Oclgrind says on standard error that it has given up on a kernel, and then reports the launch as complete.
Result<> checkSimulatorWentOn(std::string_view errors)
{
    const std::size_t fatal = errors.find(simulatorFault);
    if (fatal == std::string_view::npos) {
        return {};
    }
    const std::vector<std::string_view> lines = split(errors.substr(fatal), '\n');
    const std::string_view reason = lines.size() > 1 ? lines[1] : lines[0];
    return fail(ErrorKind::Launch, Text::tr("Oclgrind cannot simulate this kernel: %1", trimmed(reason)));
}

Result<std::unique_ptr<os::ChildProcess>> startProcess(const std::string& host, os::Invocation invocation)
{
    if (!host.empty()) {
        KS_SET(invocation, throughSsh(host, invocation));
    }
    auto process = os::ChildProcess::start(invocation);
    if (!process) {
        process.error().kind = ErrorKind::Device;
    }
    return process;
}

} // namespace

Error workerCrash(const os::ProgramEnd& end, const std::string& said)
{
    // No fault in a kernel or a driver raises these signals, so someone else has sent them.
    constexpr std::array fromOutside{SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT};
    if (end.bySignal && std::ranges::count(fromOutside, end.status - os::signalBase) > 0) {
        return {ErrorKind::Killed,
            Text::tr("the worker was killed from outside (%1), by a person, a job scheduler or a lack of memory",
                os::endText(end))};
    }
    if (said.empty()) {
        return {ErrorKind::Crash, Text::tr("the worker ended with %1", os::endText(end))};
    }
    return {ErrorKind::Crash, Text::tr("the worker ended with %1, saying: %2", os::endText(end), said)};
}

Path Worker::programOn(const std::string& host)
{
    if (host.empty()) {
        return os::programFolder() / runtime::workerProgram;
    }
    return runtime::workerProgram;
}

Result<Worker> Worker::start(const std::string& host, const os::Invocation& invocation, const Task& task)
{
    KS_TRY(process, startProcess(host, invocation));
    Worker worker(host, std::move(process));
    const SourceLocation location{host.empty() ? invocation.program.utf8() : host};
    const auto hello = worker.call(runtime::Hello(), std::chrono::seconds(60), task);
    if (task.stopped()) {
        return cancelled();
    }
    if (!hello && hello.error().kind == ErrorKind::Device) {
        return Failure(hello.error());
    }
    if (!hello && worker.m_process->errorTail().find("libOpenCL.so") != std::string::npos) {
        return fail(ErrorKind::Device,
            Text::tr("there is no OpenCL loader. Install ocl-icd-libopencl1, and a driver such as pocl-opencl-icd."));
    }
    if (!hello) {
        return fail(ErrorKind::Device, Text::tr("does not answer: %1", hello.error().message), location);
    }
    if (hello->version != runtime::protocolVersion) {
        Text mismatch = Text::tr("speaks protocol %1, but this Kernelscope speaks %2; install both from one release",
            hello->version, runtime::protocolVersion);
        worker.log(mismatch.english());
        if (!host.empty()) {
            mismatch = Text::tr("its worker %1. %2", mismatch, howToInstallWorker(host));
        }
        return fail(ErrorKind::Device, mismatch, location);
    }
    return worker;
}

void Worker::log(std::string_view text) const
{
    os::writeLog(os::deviceLog(), m_process->id(), text);
}

bool Worker::mayHaveLeft() const
{
    return !m_host.empty() && m_lastAnswer && std::chrono::system_clock::now() > *m_lastAnswer + remoteIdleLimit / 2;
}

Failure Worker::garbled()
{
    m_process->kill();
    if (m_host.empty()) {
        // On this machine the cause can only be a kernel that has overwritten the worker's memory.
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    if (!m_lastAnswer) {
        return fail(ErrorKind::Device,
            Text::tr("the first reply from %1 is garbled. Its shell's start-up files must print nothing when there is "
                     "no terminal.",
                m_host));
    }
    // The link may be at fault, so this does not count as a crash of the kernel.
    return fail(ErrorKind::Device, Text::tr("a reply from %1 is garbled, so the link was closed", m_host));
}

Result<runtime::Reply> Worker::receive(os::Deadline deadline, std::chrono::milliseconds patience, const Task& task)
{
    using enum os::ChildProcess::Outcome;
    std::string head;
    std::string body;
    auto outcome = m_process->read(runtime::frameHeadSize, head, deadline, task);
    if (outcome == Done) {
        const auto size = numberAt<std::uint64_t>(head, 0);
        if (size > (m_lastAnswer ? maxReplyBytes : maxHelloBytes)) {
            return garbled();
        }
        // A worker sends a message in one go, so one that stalls has a wrong length. The time limit is for each piece,
        // as a long message over a slow link may take any time.
        while (outcome == Done && body.size() < size) {
            outcome = m_process->read(
                std::min(size - body.size(), pieceBytes), body, std::chrono::steady_clock::now() + pieceLimit, task);
        }
        if (outcome == TimedOut) {
            return garbled();
        }
    }
    switch (outcome) {
    case Done: break;
    case Ended:
        if (m_host.empty()) {
            return Failure(workerCrash(m_process->ending(), m_process->errorTail()));
        }
        return Failure(remoteEnding(m_host, *m_process, m_lastAnswer.has_value()));
    case Stopped: m_process->kill(); return cancelled();
    case TimedOut:
        m_process->kill();
        return fail(ErrorKind::Timeout, Text::tr("the worker gave no answer in %1 s", patience.count() / 1000));
    }
    auto message = runtime::decodeReply(body);
    if (!message) {
        return garbled();
    }
    return message;
}

Result<runtime::Reply> Worker::awaitReply(std::chrono::milliseconds patience, const Task& task)
{
    const os::Deadline deadline = std::chrono::steady_clock::now() + patience;
    KS_TRY(reply, receive(deadline, patience, task));
    while (const auto* logged = std::get_if<runtime::LogText>(&reply)) {
        os::writeLog(os::openClLog(), m_process->id(), logged->text);
        KS_SET(reply, receive(deadline, patience, task));
    }
    m_lastAnswer = std::chrono::system_clock::now();
    KS_CHECK(checkSimulatorWentOn(m_process->takeErrors()));
    if (const auto* refused = std::get_if<runtime::Refused>(&reply)) {
        return fail(refused->kind, refused->message);
    }
    return std::move(reply);
}

Result<runtime::Reply> Worker::exchange(
    const runtime::WorkerRequest& request, std::chrono::milliseconds patience, const Task& task)
{
    m_process->write(runtime::encodeFrame(request));
    auto reply = awaitReply(patience, task);
    if (!reply && !task.stopped()) {
        log("a request failed: " + reply.error().message.english());
    }
    return reply;
}

} // namespace ks::kernels
