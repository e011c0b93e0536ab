#include "core/kernels/device/remote.h"

#include "core/base/strings.h"
#include "core/kernels/device/worker.h"

namespace ks::kernels {
namespace {

constexpr int noSimulatorStatus = 125;
constexpr int notFoundStatus = 127;
constexpr int sshFailureStatus = 255;

} // namespace

Result<> checkHostName(const std::string& host)
{
    const auto allowed = [](char each) {
        return isNameCharacter(each) || (each & 0x80) != 0
            || std::string_view(".-@:/[]%+").find(each) != std::string_view::npos;
    };
    if (host.empty() || host.starts_with('-') || host.find("@-") != std::string::npos
        || !std::ranges::all_of(host, allowed)) {
        return fail(ErrorKind::Usage,
            Text::tr("\"%1\" is no host name; give one as ssh takes it, such as user@host or ssh://host:2222, and put "
                     "options into ~/.ssh/config",
                host));
    }
    return {};
}

Result<os::Invocation> throughSsh(const std::string& host, const os::Invocation& there)
{
    KS_CHECK(checkHostName(host));
    const auto ssh = os::findProgram("ssh");
    if (!ssh) {
        return fail(ErrorKind::Device,
            Text::tr("a remote device needs ssh on the search path; install the package openssh-client"));
    }
    const auto needs = [](const std::string& program, int status) {
        return "command -v " + program + " >/dev/null || exit " + std::to_string(status) + "; ";
    };
    std::string script = "PATH=\"$PATH:$HOME/.local/bin\"; " + needs(runtime::workerProgram, notFoundStatus)
        + needs(there.program.utf8(), noSimulatorStatus) + runtime::idleLimitVariable + "="
        + std::to_string(remoteIdleLimit.count()) + " ";
    for (const auto& [name, value] : there.environment) {
        script.append(name).append("=").append(value).append(" ");
    }
    // ssh exits with 255 both for a signal and for a lost link. So the shell outlives the worker, and turns a signal
    // into an exit status of its own.
    script += there.program.utf8() + " " + joined(there.arguments, " ") + "; exit $?";
    // A host's entry may ask for a terminal, a command or forwarded ports, none of which suits a pipe.
    return os::Invocation{.program = *ssh,
        .arguments = {"-T", "-x", "-o", "ClearAllForwardings=yes", "-o", "RemoteCommand=none", "-o",
            "ServerAliveInterval=10", "-o", "ServerAliveCountMax=3", "--", host, "sh -c '" + script + "'"},
        .streams = there.streams};
}

Text howToInstallWorker(const std::string& host)
{
    return Text::tr("Copy this release's worker archive to %1 and unpack it there with: %2", host,
        "mkdir -p ~/.local && tar -xf kernelscope-worker-*.tar.gz -C ~/.local --strip-components=1");
}

Error remoteEnding(const std::string& host, os::ChildProcess& ssh, bool hadAnswered)
{
    const os::ProgramEnd end = ssh.ending();
    const std::string tail = ssh.errorTail();
    const Text said = tail.empty() ? os::endText(end) : Text::of(tail);
    const bool linkFailed = end.bySignal || end.status == sshFailureStatus || end.status == 0;
    if (linkFailed && hadAnswered) {
        return {ErrorKind::Device, Text::tr("the link to %1 was lost: %2", host, said)};
    }
    if (linkFailed) {
        return {ErrorKind::Device,
            Text::tr("ssh cannot log in to %1: %2\nIt must work without a prompt: run \"ssh %1\" once to "
                     "accept the host's key, and keep your own key in an agent.",
                host, said)};
    }
    if (!hadAnswered && end.status == noSimulatorStatus) {
        return {ErrorKind::Device,
            Text::tr("%1 has no Oclgrind; install the package oclgrind there, or check on this machine", host)};
    }
    if (!hadAnswered) {
        return {ErrorKind::Device,
            Text::tr("%1 has no kernelscope-worker that runs, on its search path or in ~/.local/bin (%2). %3", host,
                said, howToInstallWorker(host))};
    }
    return workerCrash({.status = end.status, .bySignal = end.status > os::signalBase}, tail);
}

} // namespace ks::kernels
