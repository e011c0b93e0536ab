#include "core/os/system_process.h"
#include "core/os/bare/posix/spawning.h"
#include "core/os/posix/pipe.h"
#include "core/os/posix/signal_relay.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

// This rests on posix_spawn, because QProcess takes arguments as Unicode and would change a word that is not UTF-8.

namespace ks::os {
namespace {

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

/// Some launchers hand down an ignored SIGCHLD. The system would then discard how each child ended.
void keepChildrensEnds()
{
    if (struct sigaction action{}; ::sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) {
        action.sa_handler = SIG_DFL;
        ::sigaction(SIGCHLD, &action, nullptr);
    }
}

} // namespace

struct SystemProcess::State {
    pid_t id = 0;
    bool isPiped = false;
    Pipe input;
    Pipe output;
    Pipe errors;
};

SystemProcess::SystemProcess()
    : m_state(std::make_unique<State>())
{
}

SystemProcess::~SystemProcess() = default;

std::error_code SystemProcess::start(const Invocation& invocation)
{
    using enum Pipe::Direction;
    keepChildrensEnds();
    State& state = *m_state;
    const auto* toFile = std::get_if<OutputToFile>(&invocation.streams);
    state.isPiped = std::holds_alternative<Piped>(invocation.streams);
    if (state.isPiped && !(state.input.open(ToChild) && state.output.open(FromChild) && state.errors.open(FromChild))) {
        return {errno, std::generic_category()};
    }
    std::vector<std::string> words{invocation.program.utf8()};
    words.insert(words.end(), invocation.arguments.begin(), invocation.arguments.end());
    std::vector<std::string> settings = environmentWith(invocation.environment);
    const std::vector<char*> wordPointers = pointersTo(words);
    const std::vector<char*> settingPointers = pointersTo(settings);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    if (state.isPiped) {
        ::posix_spawn_file_actions_adddup2(&actions, state.input.childsEnd(), STDIN_FILENO);
        ::posix_spawn_file_actions_adddup2(&actions, state.output.childsEnd(), STDOUT_FILENO);
        ::posix_spawn_file_actions_adddup2(&actions, state.errors.childsEnd(), STDERR_FILENO);
    } else if (toFile) {
        ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        ::posix_spawn_file_actions_addopen(
            &actions, STDOUT_FILENO, toFile->file.utf8().c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0666);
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
    if (!std::holds_alternative<SharedTerminal>(invocation.streams)) {
        detachFromTerminal(attributes);
    }
    pid_t child = 0;
    const int error = ::posix_spawnp(
        &child, wordPointers.front(), &actions, &attributes, wordPointers.data(), settingPointers.data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);

    for (Pipe* pipe : {&state.input, &state.output, &state.errors}) {
        pipe->closeChildsEnd();
    }
    if (error == 0) {
        state.id = child;
    }
    return {error, std::generic_category()};
}

int SystemProcess::id() const
{
    return m_state->id;
}

std::size_t SystemProcess::write(std::string_view bytes)
{
    return m_state->input.write(bytes);
}

bool SystemProcess::takesInput() const
{
    return m_state->input.ourEnd() >= 0;
}

void SystemProcess::closeInput()
{
    m_state->input.closeOurEnd();
}

std::size_t SystemProcess::readOutput(std::string& target, std::uint64_t most)
{
    return m_state->output.read(target, most);
}

std::size_t SystemProcess::readErrors(std::string& target)
{
    return m_state->errors.read(target);
}

void SystemProcess::awaitNews(bool wantsToWrite)
{
    const State& state = *m_state;
    // A program closes its pipes a moment before its exit status can be taken, and nothing wakes us for that.
    const bool isEnding = state.isPiped && state.output.ourEnd() < 0 && state.errors.ourEnd() < 0;
    // poll passes over a descriptor of -1.
    std::array<pollfd, 3> pipes{
        {{.fd = state.output.ourEnd(), .events = POLLIN}, {.fd = state.errors.ourEnd(), .events = POLLIN},
            {.fd = wantsToWrite ? state.input.ourEnd() : -1, .events = POLLOUT}}};
    ::poll(pipes.data(), pipes.size(), isEnding ? 1 : static_cast<int>(longestWait.count()));
}

std::optional<ProgramEnd> SystemProcess::takeEnd()
{
    int status = 0;
    if (TEMP_FAILURE_RETRY(::waitpid(m_state->id, &status, WNOHANG)) == 0) {
        return std::nullopt;
    }
    return endOfWaitStatus(status);
}

ProgramEnd SystemProcess::awaitEnd()
{
    int status = 0;
    TEMP_FAILURE_RETRY(::waitpid(m_state->id, &status, 0));
    return endOfWaitStatus(status);
}

ProgramEnd SystemProcess::awaitEndAtTerminal()
{
    const SignalRelay relay(m_state->id);
    return awaitEnd();
}

void SystemProcess::kill()
{
    ::kill(m_state->id, SIGKILL);
}

void SystemProcess::askAllToEnd()
{
    ::kill(-m_state->id, SIGTERM);
}

void SystemProcess::killAll()
{
    ::kill(-m_state->id, SIGKILL);
}

} // namespace ks::os
