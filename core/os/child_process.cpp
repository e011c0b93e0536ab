#include "core/os/child_process.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/os/log.h"
#include "core/os/ssh_end_mark.h"

#include <algorithm>
#include <utility>

namespace ks::os {
namespace {

/// Oclgrind can write megabytes, which would push all else out of the window's log.
constexpr std::uint64_t mostLoggedErrorBytes = 256U << 10U;

Deadline fromNow(std::chrono::milliseconds time)
{
    return std::chrono::steady_clock::now() + time;
}

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Invocation& invocation)
{
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    child->m_sharesTerminal = std::holds_alternative<SharedTerminal>(invocation.streams);
    const std::string command = shellCommand(invocation);
    if (const std::error_code error = child->m_process.start(invocation)) {
        writeLog(processLog(), "cannot start (" + error.message() + "): " + command);
        return badInput(Text::tr("cannot be started: %1", error.message()), {invocation.program.utf8()});
    }
    // Only now, or the program would inherit the file.
    if (const auto* piped = std::get_if<Piped>(&invocation.streams); piped && !piped->errorCopy.empty()) {
        child->m_errorCopy.open(toNative(piped->errorCopy), std::ios::binary);
    }
    writeLog(processLog(), child->id(), "started: " + command);
    return child;
}

ChildProcess::~ChildProcess()
{
    if (id() == 0) {
        return;
    }
    try {
        if (!m_sharesTerminal) {
            // A worker exits when its input ends, and cleans up on the way. A simulator also writes its last reports.
            m_process.closeInput();
            wait(fromNow(std::chrono::milliseconds(m_errorCopy.is_open() ? 5000 : 500)), {});
        }
        kill();
    } catch (const std::exception&) {
        // There was no memory for its last output, but it must still not outlive this object.
        if (!m_end) {
            m_process.kill();
            m_process.awaitEnd();
        }
    }
}

void ChildProcess::write(std::string bytes)
{
    if (m_queuedInput.empty()) {
        m_queuedInput = std::move(bytes);
    } else {
        m_queuedInput += bytes;
    }
    sendInput();
}

void ChildProcess::sendInput()
{
    if (m_queuedInput.empty()) {
        return;
    }
    m_sentBytes += m_process.write(std::string_view(m_queuedInput).substr(m_sentBytes));
    if (m_sentBytes == m_queuedInput.size() || !m_process.takesInput()) {
        // Swapping frees the memory, which may have held every buffer of a launch.
        std::string().swap(m_queuedInput);
        m_sentBytes = 0;
        if (m_inputEnds) {
            m_process.closeInput();
        }
    }
}

void ChildProcess::endInput()
{
    m_inputEnds = true;
    if (m_queuedInput.empty()) {
        m_process.closeInput();
    }
}

ChildProcess::Outcome ChildProcess::read(std::uint64_t size, std::string& target, Deadline deadline, const Task& task)
{
    while (size > 0) {
        if (task.stopped()) {
            return Outcome::Stopped;
        }
        if (const std::size_t count = m_process.readOutput(target, size); count > 0) {
            size -= count;
        } else if (m_end) {
            return Outcome::Ended;
        } else if (std::chrono::steady_clock::now() > deadline) {
            return Outcome::TimedOut;
        } else {
            awaitPipes();
        }
    }
    return Outcome::Done;
}

ChildProcess::Outcome ChildProcess::wait(Deadline deadline, const Task& task)
{
    if (m_sharesTerminal && !m_end) {
        noteEnd(m_process.awaitEndAtTerminal());
    }
    while (!m_end) {
        if (task.stopped()) {
            return Outcome::Stopped;
        }
        if (std::chrono::steady_clock::now() > deadline) {
            return Outcome::TimedOut;
        }
        std::string dropped;
        m_process.readOutput(dropped, UINT64_MAX);
        awaitPipes();
    }
    return Outcome::Ended;
}

void ChildProcess::awaitPipes()
{
    m_process.awaitNews(!m_queuedInput.empty());
    sendInput();
    collectErrors();
    // The pipes do not tell whether the program has ended: its own children may keep them open.
    if (const auto end = m_process.takeEnd()) {
        noteEnd(*end);
    }
}

void ChildProcess::stop()
{
    if (m_end) {
        return;
    }
    if (m_sharesTerminal) {
        // It is in our own process group, so the group cannot be signalled.
        kill();
        return;
    }
    writeLog(processLog(), id(), "is asked to end");
    m_process.askAllToEnd();
    if (wait(fromNow(std::chrono::seconds(3)), {}) != Outcome::Ended) {
        m_process.killAll();
        kill();
    }
}

void ChildProcess::kill()
{
    if (!m_end) {
        m_process.kill();
        writeLog(processLog(), id(), "is killed by Kernelscope");
        noteEnd(m_process.awaitEnd());
    }
}

void ChildProcess::collectErrors()
{
    constexpr std::size_t tailBytes = 600;
    constexpr std::size_t mostUntaken = 1U << 20U;
    std::string fresh;
    if (m_process.readErrors(fresh) == 0) {
        return;
    }
    if (const std::size_t mark = onWindows ? fresh.find(sshEndMark) : std::string::npos; mark != std::string::npos) {
        fresh.erase(mark, sshEndMark.size());
        m_process.closeInput();
    }
    m_errorCopy << fresh;
    m_errorTail += fresh;
    m_errorTail.erase(0, m_errorTail.size() - std::min(m_errorTail.size(), tailBytes));
    m_untakenErrors.append(fresh, 0, mostUntaken - m_untakenErrors.size());
    logErrors(fresh);
}

void ChildProcess::logErrors(std::string_view fresh)
{
    if (m_errorBytes < mostLoggedErrorBytes) {
        m_unfinishedLine += fresh.substr(0, mostLoggedErrorBytes - m_errorBytes);
    }
    m_errorBytes += fresh.size();
    if (const std::size_t end = m_unfinishedLine.rfind('\n'); end != std::string::npos) {
        writeLog(standardErrorLog(), id(), std::string_view(m_unfinishedLine).substr(0, end));
        m_unfinishedLine.erase(0, end + 1);
    }
}

void ChildProcess::noteEnd(ProgramEnd end)
{
    m_end = end;
    collectErrors();
    writeLog(standardErrorLog(), id(), m_unfinishedLine);
    if (m_errorBytes > mostLoggedErrorBytes) {
        writeLog(standardErrorLog(), id(),
            "(cut short; it wrote " + std::to_string(m_errorBytes) + " bytes, and these are the last)\n" + m_errorTail);
    }
    writeLog(processLog(), id(), "ended with " + endText(end).english());
}

std::string ChildProcess::errorTail()
{
    collectErrors();
    return std::string(trimmed(m_errorTail));
}

std::string ChildProcess::takeErrors()
{
    collectErrors();
    return std::exchange(m_untakenErrors, {});
}

Result<ProgramEnd> runToEnd(const Invocation& invocation, const Task& task)
{
    KS_TRY(child, ChildProcess::start(invocation));
    if (child->wait(Deadline::max(), task) == ChildProcess::Outcome::Stopped) {
        child->stop();
    }
    return child->ending();
}

} // namespace ks::os
