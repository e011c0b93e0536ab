#include "core/os/other_program.h"

#include "core/os/child_process.h"
#include "core/os/file.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <thread>

namespace ks::os {
namespace {

/// While it lives, a signal that would end this program goes to the other one.
class SignalRelay {
public:
    explicit SignalRelay(pid_t child)
    {
        receiver = child;
        struct sigaction relay{};
        relay.sa_flags = SA_SIGINFO;
        relay.sa_sigaction = [](int signal, siginfo_t* info, void* /*context*/) {
            // One from the terminal has reached the whole group already.
            if (info->si_code != SI_KERNEL) {
                ::kill(receiver, signal);
            }
        };
        for (auto& [signal, before] : m_before) {
            ::sigaction(signal, &relay, &before);
        }
    }
    SignalRelay(const SignalRelay&) = delete;
    SignalRelay& operator=(const SignalRelay&) = delete;

    ~SignalRelay()
    {
        for (const auto& [signal, before] : m_before) {
            ::sigaction(signal, &before, nullptr);
        }
    }

private:
    static inline std::atomic<pid_t> receiver = 0;
    std::map<int, struct sigaction> m_before{{SIGHUP, {}}, {SIGINT, {}}, {SIGQUIT, {}}, {SIGTERM, {}}};
};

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

Result<pid_t> spawn(const OtherProgram& program)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawnattr_init(&attributes);
    if (!program.outputFile.empty()) {
        ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        ::posix_spawn_file_actions_addopen(
            &actions, STDOUT_FILENO, program.outputFile.utf8().c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
        ::posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
        sigset_t all;
        ::sigfillset(&all);
        ::posix_spawnattr_setsigdefault(&attributes, &all);
        ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    }
    if (!program.folder.empty()) {
        ::posix_spawn_file_actions_addchdir_np(&actions, program.folder.utf8().c_str());
    }
    std::vector<std::string> words = program.command;
    std::vector<std::string> settings = environmentWith(program.environment);
    pid_t child = 0;
    const int error = ::posix_spawnp(
        &child, words.front().c_str(), &actions, &attributes, pointersTo(words).data(), pointersTo(settings).data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return badInput(Text::tr("cannot be started: %1", std::generic_category().message(error)), {words.front()});
    }
    return child;
}

int awaitOrStop(pid_t group, const Task& task)
{
    using namespace std::chrono_literals;
    std::optional<Deadline> graceEnd;
    int status = 0;
    while (::waitpid(group, &status, WNOHANG) == 0) {
        const Deadline now = std::chrono::steady_clock::now();
        if (graceEnd ? now > *graceEnd : task.stopped()) {
            ::kill(-group, graceEnd ? SIGKILL : SIGTERM);
            graceEnd = now + 3s;
        }
        std::this_thread::sleep_for(20ms);
    }
    return status;
}

} // namespace

Result<> checkRunnable(const OtherProgram& program)
{
    if (program.command.empty()) {
        return fail(ErrorKind::Usage, Text::tr("name a program to run"));
    }
    if (!program.folder.empty() && !isFolder(program.folder)) {
        return badInput(Text::tr("is not a folder"), {program.folder});
    }
    const std::string& name = program.command.front();
    const Path path = program.folder / name;
    if (name.find('/') == std::string::npos ? !findProgram(name)
                                            : !stampOf(path) || ::access(path.utf8().c_str(), X_OK) != 0) {
        return badInput(
            Text::tr("is no program that can be run; one in the current folder is named as ./NAME"), {name});
    }
    return {};
}

Result<ProgramEnd> runToEnd(const OtherProgram& program, const Task& task)
{
    KS_TRY(child, spawn(program));
    int status = 0;
    if (program.outputFile.empty()) {
        const SignalRelay relay(child);
        TEMP_FAILURE_RETRY(::waitpid(child, &status, 0));
    } else {
        status = awaitOrStop(child, task);
    }
    return WIFSIGNALED(status) ? ProgramEnd{signalBase + WTERMSIG(status), true} : ProgramEnd{WEXITSTATUS(status)};
}

Text endText(const ProgramEnd& end)
{
    return end.bySignal ? Text::tr("signal %1, %2", end.status - signalBase, ::strsignal(end.status - signalBase))
                        : Text::tr("exit status %1", end.status);
}

} // namespace ks::os
