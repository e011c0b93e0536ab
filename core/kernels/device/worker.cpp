#include "core/kernels/device/worker.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/device/greeting.h"
#include "core/kernels/device/remote.h"
#include "core/kernels/device/simulator.h"
#include "core/os/file.h"
#include "core/os/log.h"
#include "core/runtime/protocol/own_folder.h"

namespace ks::kernels {
namespace {

constexpr std::uint64_t maxReplyBytes = std::uint64_t{1} << 41U;
constexpr std::uint64_t pieceBytes = 16384;
constexpr std::chrono::seconds pieceLimit{20};

} // namespace

Error workerCrash(const os::ProgramEnd& end, const std::string& said)
{
    if (end.wasKilledFromOutside()) {
        return {ErrorKind::Killed,
            Text::tr("the worker was killed from outside (%1), by a person, a job scheduler or a lack of memory",
                os::endText(end))};
    }
    if (contains(said, "Executable \"ld\" doesn't exist")) {
        return {ErrorKind::Device,
            Text::tr(
                "PoCL runs the linker ld at a kernel's first launch, and the search path has none. That is no fault "
                "of the kernel: install binutils, or add /usr/bin to PATH.")};
    }
    if (said.empty()) {
        return {ErrorKind::Crash, Text::tr("the worker ended with %1", os::endText(end))};
    }
    return {ErrorKind::Crash, Text::tr("the worker ended with %1, saying: %2", os::endText(end), said)};
}

Failure noDevice(const Text& why, const Host& host)
{
    present::CommandLine command("doctor");
    addHostOptions(command, host);
    return Failure(Error{.kind = ErrorKind::Device,
        .message =
            Text::tr("%1 Help > Doctor, or \"%2\", says more.", why, "kernelscope-cli " + typedWords(command.words())),
        .reason = noDeviceReason});
}

Path Worker::programOn(const Host& host)
{
    if (host.isLocal()) {
        return os::programFolder() / runtime::workerProgram;
    }
    return runtime::workerProgram;
}

Result<> Worker::startProcess(os::Invocation invocation)
{
    if (!m_host.isLocal()) {
        KS_SET(invocation, throughSsh(m_host, invocation));
    } else if (onWindows) {
        KS_TRY(folder, os::ScratchFolder::make());
        invocation.folder = m_folder.emplace(std::move(folder)).path();
        invocation.environment[runtime::ownFolderVariable] = "1";
    }
    auto process = os::ChildProcess::start(invocation);
    if (!process) {
        process.error().kind = ErrorKind::Device;
    }
    KS_SET(m_process, std::move(process));
    return {};
}

Result<Worker> Worker::start(const Host& host, const os::Invocation& invocation, const Task& task)
{
    Worker worker(host);
    KS_CHECK(worker.startProcess(invocation));
    const SourceLocation location{host.isLocal() ? invocation.program.utf8() : host.name};
    const auto version = worker.greet(task);
    if (task.stopped()) {
        return cancelled();
    }
    if (worker.m_process->ending().lackedLibrary()) {
        return noDevice(Text::tr("there is no OpenCL driver. Install your GPU's driver, or use a remote host."), host);
    }
    if (!version && contains(worker.m_process->errorTail(), "libOpenCL.so")) {
        return noDevice(
            Text::tr("there is no OpenCL loader. Install ocl-icd-libopencl1, and a driver such as pocl-opencl-icd."),
            host);
    }
    if (!version && version.error().kind == ErrorKind::Device) {
        return Failure(version.error());
    }
    if (!version) {
        return fail(ErrorKind::Device, Text::tr("does not answer: %1", version.error().message), location);
    }
    if (*version != runtime::protocolVersion) {
        const Text mismatch =
            Text::tr("speaks protocol %1, but this Kernelscope speaks %2; install both from one release", *version,
                runtime::protocolVersion);
        worker.log(mismatch.english());
        if (!host.isLocal()) {
            return Failure(noFittingWorker(host.name, Text::tr("%1: its worker %2.", host.name, mismatch)));
        }
        return fail(ErrorKind::Device, mismatch, location);
    }
    return worker;
}

Result<std::uint32_t> Worker::greet(const Task& task)
{
    std::chrono::seconds patience{60};
    if (m_host.isScheduled()) {
        task.report({.activity = Text::tr("Waiting for the scheduler on %1", m_host.name), .isWait = true});
        patience = std::chrono::hours(24);
    }
    m_process->write(runtime::encodeFrame(runtime::WorkerRequest(runtime::Hello())));
    const Greeting greeting = awaitGreeting(*m_process, std::chrono::steady_clock::now() + patience, task);
    if (greeting.version) {
        m_lastAnswer = std::chrono::system_clock::now();
        return *greeting.version;
    }
    if (greeting.outcome == os::ChildProcess::Outcome::Ended) {
        return ended(greeting.noise);
    }
    m_process->kill();
    const std::string printed = excerptOf(greeting.noise + "\n" + m_process->errorTail());
    if (greeting.outcome == os::ChildProcess::Outcome::Done) {
        return fail(ErrorKind::Crash, Text::tr("more than 1 MiB came before any worker spoke: %1", printed));
    }
    if (printed.empty()) {
        return fail(ErrorKind::Timeout, Text::tr("the worker gave no answer in %1 s", patience.count()));
    }
    return fail(ErrorKind::Timeout, Text::tr("no worker spoke in %1 s, and this came: %2", patience.count(), printed));
}

void Worker::log(std::string_view text) const
{
    os::writeLog(os::deviceLog(), m_process->id(), text);
}

bool Worker::mayHaveLeft() const
{
    return !m_host.isLocal() && m_lastAnswer && std::chrono::system_clock::now() > *m_lastAnswer + remoteIdleLimit / 2;
}

Failure Worker::garbled()
{
    m_process->kill();
    if (m_host.isLocal()) {
        // On this machine the cause can only be a kernel that has overwritten the worker's memory.
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    // The link may be at fault, so this does not count as a crash of the kernel.
    return fail(ErrorKind::Device, Text::tr("a reply from %1 is garbled, so the link was closed", m_host.name));
}

Failure Worker::ended(std::string_view output)
{
    // A driver that panics gives its reason first, and others give it last.
    std::string errors = m_process->takeErrors();
    if (errors.size() >= os::mebibyte) {
        errors += m_process->errorTail();
    }
    KS_CHECK(checkSimulatorWentOn(errors));
    const std::string said = excerptOf(std::string(output) + "\n" + errors);
    if (m_host.isLocal()) {
        return Failure(workerCrash(m_process->ending(), said));
    }
    return Failure(remoteEnding(m_host, m_process->ending(), said, m_lastAnswer.has_value()));
}

Result<runtime::Reply> Worker::receive(os::Deadline deadline, std::chrono::milliseconds patience, const Task& task)
{
    using enum os::ChildProcess::Outcome;
    std::string head;
    std::string body;
    auto outcome = m_process->read(runtime::frameHeadSize, head, deadline, task);
    if (outcome == Done) {
        const auto size = numberAt<std::uint64_t>(head, 0);
        if (size > maxReplyBytes) {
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
    case Ended: return ended();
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
    os::Deadline deadline = std::chrono::steady_clock::now() + patience;
    runtime::Reply reply;
    while (true) {
        KS_SET(reply, receive(deadline, patience, task));
        if (const auto* logged = std::get_if<runtime::LogText>(&reply)) {
            os::writeLog(os::openClLog(), m_process->id(), logged->text);
        } else if (const auto* waiting = std::get_if<runtime::Waiting>(&reply); waiting && waiting->waits) {
            log("waits for another job to be done with the device");
            task.report({.activity = Text::tr("Waiting for another job to be done with the device"), .isWait = true});
            deadline = os::Deadline::max();
        } else if (waiting) {
            task.report({Text::tr("The device is free again")});
            deadline = std::chrono::steady_clock::now() + patience;
        } else {
            break;
        }
    }
    m_lastAnswer = std::chrono::system_clock::now();
    // Oclgrind gives up on a kernel, and then reports the launch as complete.
    KS_CHECK(checkSimulatorWentOn(m_process->takeErrors()));
    if (const auto* refused = std::get_if<runtime::Refused>(&reply)) {
        m_refusal = *refused;
        const bool busy = refused->cause == runtime::Refused::Cause::DeviceBusy;
        return Failure(Error{.kind = refused->kind, .message = refused->message, .reason = busy ? busyReason : ""});
    }
    return reply;
}

Result<runtime::Reply> Worker::exchange(
    const runtime::WorkerRequest& request, std::chrono::milliseconds patience, const Task& task)
{
    m_refusal = {};
    m_process->write(runtime::encodeFrame(request));
    auto reply = awaitReply(patience, task);
    if (!reply && !task.stopped()) {
        log("a request failed: " + reply.error().message.english());
    }
    return reply;
}

} // namespace ks::kernels
