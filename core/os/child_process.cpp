#include "core/os/child_process.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/log.h"
#include "core/os/signal_relay.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

// This rests on posix_spawn, because QProcess takes arguments as Unicode and would change a word that is not UTF-8.

namespace ks::os {
namespace {

/// How soon a stopped task is noticed.
constexpr std::chrono::milliseconds longestPoll{20};
/// Oclgrind can write megabytes, which would push all else out of the window's log.
constexpr std::uint64_t mostLoggedErrorBytes = 256U << 10U;

Deadline fromNow(std::chrono::milliseconds time)
{
    return std::chrono::steady_clock::now() + time;
}

std::vector<char*> pointersTo(std::vector<std::string>& words)
{
    std::vector<char*> pointers;
    std::ranges::transform(words, std::back_inserter(pointers), [](std::string& word) { return word.data(); });
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& changes)
{
    std::vector<std::string> settings;
    for (char* const* each = environ; *each; ++each) {
        if (const std::string setting = *each; !changes.contains(setting.substr(0, setting.find('=')))) {
            settings.push_back(setting);
        }
    }
    for (const auto& [name, value] : changes) {
        settings.push_back(std::string(name).append("=").append(value));
    }
    return settings;
}

/// Ctrl-C is for this program to handle: a child that died of it would look like a crash. And ssh, once it has no
/// terminal, fails or asks through SSH_ASKPASS where it would otherwise wait unseen for an answer.
void detachFromTerminal(posix_spawnattr_t& attributes)
{
    sigset_t all;
    ::sigfillset(&all);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
}

} // namespace

Text endText(const ProgramEnd& end)
{
    if (end.bySignal) {
        return Text::tr("signal %1, %2", end.status - signalBase, ::strsignal(end.status - signalBase));
    }
    return Text::tr("exit status %1", end.status);
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Invocation& invocation)
{
    // Some launchers hand down an ignored SIGCHLD. The system would then discard how each child ended.
    if (struct sigaction action{}; ::sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) {
        action.sa_handler = SIG_DFL;
        ::sigaction(SIGCHLD, &action, nullptr);
    }
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    const std::string command = shellCommand(invocation);
    if (const int error = child->spawn(invocation); error != 0) {
        const std::string reason = std::generic_category().message(error);
        writeLog(processLog(), "cannot start (" + reason + "): " + command);
        return badInput(Text::tr("cannot be started: %1", reason), {invocation.program.utf8()});
    }
    writeLog(processLog(), child->m_id, "started: " + command);
    return child;
}

int ChildProcess::openPipes(const Piped& piped)
{
    using enum Pipe::Direction;
    if (!m_input.open(ToChild) || !m_output.open(FromChild) || !m_errors.open(FromChild)) {
        return errno;
    }
    if (!piped.errorCopy.empty()) {
        m_errorCopy.open(toNative(piped.errorCopy), std::ios::binary);
    }
    return 0;
}

int ChildProcess::spawn(const Invocation& invocation)
{
    const auto* piped = std::get_if<Piped>(&invocation.streams);
    const auto* output = std::get_if<OutputToFile>(&invocation.streams);
    m_isPiped = piped != nullptr;
    m_sharesTerminal = std::holds_alternative<SharedTerminal>(invocation.streams);
    if (piped) {
        if (const int error = openPipes(*piped); error != 0) {
            return error;
        }
    }
    std::vector<std::string> words{invocation.program.utf8()};
    words.insert(words.end(), invocation.arguments.begin(), invocation.arguments.end());
    std::vector<std::string> settings = environmentWith(invocation.environment);
    const std::vector<char*> wordPointers = pointersTo(words);
    const std::vector<char*> settingPointers = pointersTo(settings);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    if (piped) {
        ::posix_spawn_file_actions_adddup2(&actions, m_input.childsEnd(), STDIN_FILENO);
        ::posix_spawn_file_actions_adddup2(&actions, m_output.childsEnd(), STDOUT_FILENO);
        ::posix_spawn_file_actions_adddup2(&actions, m_errors.childsEnd(), STDERR_FILENO);
    } else if (output) {
        ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        ::posix_spawn_file_actions_addopen(
            &actions, STDOUT_FILENO, output->file.utf8().c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0666);
        ::posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    for (const auto& [its, ours] : invocation.descriptors) {
        ::posix_spawn_file_actions_adddup2(&actions, ours, its);
    }
    if (!invocation.folder.empty()) {
        ::posix_spawn_file_actions_addchdir_np(&actions, invocation.folder.utf8().c_str());
    }
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    if (!m_sharesTerminal) {
        detachFromTerminal(attributes);
    }
    pid_t child = 0;
    const int error = ::posix_spawnp(
        &child, wordPointers.front(), &actions, &attributes, wordPointers.data(), settingPointers.data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);

    m_input.closeChildsEnd();
    m_output.closeChildsEnd();
    m_errors.closeChildsEnd();
    if (error == 0) {
        m_id = child;
    }
    return error;
}

ChildProcess::~ChildProcess()
{
    if (m_id == 0) {
        return;
    }
    try {
        if (!m_sharesTerminal) {
            // A worker exits when its input ends, and cleans up on the way. A simulator also writes its last reports.
            m_input.closeOurEnd();
            wait(fromNow(std::chrono::milliseconds(m_errorCopy.is_open() ? 5000 : 500)), {});
        }
        kill();
    } catch (const std::exception&) {
        // There was no memory for its last output, but it must still not outlive this object.
        if (!m_end) {
            ::kill(m_id, SIGKILL);
            TEMP_FAILURE_RETRY(::waitpid(m_id, nullptr, 0));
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
    m_sentBytes += m_input.write(std::string_view(m_queuedInput).substr(m_sentBytes));
    if (m_sentBytes == m_queuedInput.size() || m_input.ourEnd() < 0) {
        // Swapping frees the memory, which may have held every buffer of a launch.
        std::string().swap(m_queuedInput);
        m_sentBytes = 0;
        if (m_inputEnds) {
            m_input.closeOurEnd();
        }
    }
}

void ChildProcess::endInput()
{
    m_inputEnds = true;
    if (m_queuedInput.empty()) {
        m_input.closeOurEnd();
    }
}

ChildProcess::Outcome ChildProcess::read(std::uint64_t size, std::string& target, Deadline deadline, const Task& task)
{
    while (size > 0) {
        if (task.stopped()) {
            return Outcome::Stopped;
        }
        if (const std::size_t count = m_output.read(target, size); count > 0) {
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
        const SignalRelay relay(m_id);
        reap(0);
    }
    while (!m_end) {
        if (task.stopped()) {
            return Outcome::Stopped;
        }
        if (std::chrono::steady_clock::now() > deadline) {
            return Outcome::TimedOut;
        }
        std::string dropped;
        m_output.read(dropped);
        awaitPipes();
    }
    return Outcome::Ended;
}

void ChildProcess::awaitPipes()
{
    // A program closes its pipes a moment before its exit status can be taken, and nothing wakes us for that.
    const bool isEnding = m_isPiped && m_output.ourEnd() < 0 && m_errors.ourEnd() < 0;
    const std::chrono::milliseconds longest = isEnding ? std::chrono::milliseconds(1) : longestPoll;
    // poll passes over a descriptor of -1.
    std::array<pollfd, 3> pipes{{{.fd = m_output.ourEnd(), .events = POLLIN},
        {.fd = m_errors.ourEnd(), .events = POLLIN}, {.fd = -1, .events = POLLOUT}}};
    if (!m_queuedInput.empty()) {
        pipes[2].fd = m_input.ourEnd();
    }
    ::poll(pipes.data(), pipes.size(), static_cast<int>(longest.count()));
    sendInput();
    collectErrors();
    // The pipes do not tell whether the program has ended: its own children may keep them open.
    reap(WNOHANG);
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
    writeLog(processLog(), m_id, "is asked to end");
    ::kill(-m_id, SIGTERM);
    if (wait(fromNow(std::chrono::seconds(3)), {}) != Outcome::Ended) {
        ::kill(-m_id, SIGKILL);
        kill();
    }
}

void ChildProcess::kill()
{
    if (!m_end) {
        ::kill(m_id, SIGKILL);
        writeLog(processLog(), m_id, "is killed by Kernelscope");
        reap(0);
    }
}

void ChildProcess::reap(int options)
{
    int status = 0;
    if (m_end || TEMP_FAILURE_RETRY(::waitpid(m_id, &status, options)) == 0) {
        return;
    }
    if (WIFSIGNALED(status)) {
        m_end = ProgramEnd{.status = signalBase + WTERMSIG(status), .bySignal = true};
    } else {
        m_end = ProgramEnd{.status = WEXITSTATUS(status)};
    }
    collectErrors();
    logEnd();
}

void ChildProcess::collectErrors()
{
    constexpr std::size_t tailBytes = 600;
    constexpr std::size_t mostUntaken = 1U << 20U;
    std::string fresh;
    if (m_errors.read(fresh) == 0) {
        return;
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
        writeLog(standardErrorLog(), m_id, std::string_view(m_unfinishedLine).substr(0, end));
        m_unfinishedLine.erase(0, end + 1);
    }
}

void ChildProcess::logEnd() const
{
    writeLog(standardErrorLog(), m_id, m_unfinishedLine);
    if (m_errorBytes > mostLoggedErrorBytes) {
        writeLog(standardErrorLog(), m_id,
            "(cut short; it wrote " + std::to_string(m_errorBytes) + " bytes, and these are the last)\n" + m_errorTail);
    }
    writeLog(processLog(), m_id, "ended with " + endText(*m_end).english());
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
