#include "core/kernels/device/remote.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/device/worker.h"

namespace ks::kernels {
namespace {

// A shell gives 126 and 127 for commands of the prefix.
constexpr int noWorkerStatus = 123;
constexpr int noSimulatorStatus = 125;
constexpr int sshFailureStatus = 255;

} // namespace

Result<os::Invocation> throughSsh(const Host& host, const os::Invocation& there)
{
    KS_CHECK(checkHostName(host.name));
    const auto ssh = os::findProgram("ssh");
    if (!ssh) {
        return fail(ErrorKind::Device,
            Text::tr("a remote device needs ssh on the search path; install the package openssh-client"));
    }
    const auto needs = [](const std::string& program, int status) {
        return "command -v " + shellWord(program) + " >/dev/null || exit " + std::to_string(status) + "; ";
    };
    std::map<std::string, std::string> environment = there.environment;
    environment.insert(host.environment.begin(), host.environment.end());
    environment.emplace(runtime::idleLimitVariable, std::to_string(remoteIdleLimit.count()));
    std::string script;
    for (const auto& [name, value] : environment) {
        script += "export " + name + "=" + shellWord(value) + "; ";
    }
    script += "PATH=\"$PATH:$HOME/.local/bin\"; " + needs(runtime::workerProgram, noWorkerStatus)
        + needs(there.program.utf8(), noSimulatorStatus);
    // ssh exits with 255 both for a signal and for a lost link. So the shell outlives the worker, and turns a signal
    // into an exit status of its own.
    script += os::shellCommand({.program = there.program, .arguments = there.arguments}) + "; exit $?";
    // A host's entry may ask for a terminal, a command or forwarded ports, none of which suits a pipe. And as a master,
    // this ssh would cut every session that had joined it when its worker is replaced; it still joins the user's own.
    // The prefix is for the user's own shell, in which alone `module` may be defined.
    return os::Invocation{.program = *ssh,
        .arguments = {"-T", "-x", "-o", "ClearAllForwardings=yes", "-o", "RemoteCommand=none", "-o", "ControlMaster=no",
            "-o", "PermitLocalCommand=no", "-o", "ServerAliveInterval=10", "-o", "ServerAliveCountMax=3", "--",
            host.name, prefixBeforeCommand(host) + "sh -c " + shellWord(script)},
        .streams = there.streams};
}

Text howToInstallWorker(const std::string& host)
{
    return Text::tr("Copy this release's worker archive to %1 and unpack it there with: %2", host,
        "mkdir -p ~/.local && tar -xf kernelscope-worker-*.tar.gz -C ~/.local --strip-components=1");
}

Error remoteEnding(const Host& host, const os::ProgramEnd& end, const std::string& said, bool hadAnswered)
{
    const Text why = said.empty() ? os::endText(end) : Text::of(said);
    const bool linkFailed = end.bySignal || end.status == sshFailureStatus;
    if (hadAnswered && (linkFailed || end.status == 0)) {
        return {ErrorKind::Device, Text::tr("the link to %1 was lost: %2", host.name, why)};
    }
    if (hadAnswered) {
        return workerCrash({.status = end.status, .bySignal = end.status > os::signalBase}, said);
    }
    if (linkFailed) {
        return {ErrorKind::Device,
            Text::tr("ssh cannot log in to %1: %2\nIt must work without a prompt: run \"ssh %1\" once to "
                     "accept the host's key, and keep your own key in an agent.",
                host.name, why)};
    }
    if (end.status == noSimulatorStatus) {
        return {ErrorKind::Device,
            Text::tr("%1 has no Oclgrind; install the package oclgrind there, or check on this machine", host.name)};
    }
    if (!host.prefix.empty() && end.status != noWorkerStatus) {
        return {ErrorKind::Device,
            Text::tr("%1 started no worker after the prefix \"%2\": %3\nThe prefix must run the command after it, or "
                     "end with &&.",
                host.name, host.prefix, why)};
    }
    if (end.status == 0) {
        return {ErrorKind::Device, Text::tr("the shell on %1 ended before it started the worker: %2", host.name, why)};
    }
    return {ErrorKind::Device,
        Text::tr("%1 has no kernelscope-worker that runs, on its search path or in ~/.local/bin (%2). %3", host.name,
            why, howToInstallWorker(host.name))};
}

} // namespace ks::kernels
