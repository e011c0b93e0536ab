#include "core/kernels/device/remote.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/device/worker.h"
#include "core/os/ssh.h"
#include "core/os/ssh_end_mark.h"

#include <QCoreApplication>

namespace ks::kernels {
namespace {

// A shell gives 126 and 127 for commands of the prefix.
constexpr int noWorkerStatus = 123;
constexpr int noSimulatorStatus = 125;

} // namespace

Result<os::Invocation> throughSsh(const Host& host, const os::Invocation& there)
{
    KS_CHECK(checkHostName(host.name));
    const auto needs = [](const std::string& program, int status) {
        return "command -v " + shellWord(program) + " >/dev/null || exit " + std::to_string(status) + "; ";
    };
    std::map<std::string, std::string> environment = there.environment;
    environment.insert(host.environment.begin(), host.environment.end());
    environment.emplace(runtime::idleLimitVariable, std::to_string(remoteIdleLimit.count()));
    std::string script;
    if (onWindows) {
        script = "trap 'printf " + std::string(os::sshEndMark) + " >&2' EXIT; ";
    }
    for (const auto& [name, value] : environment) {
        script += "export " + name + "=" + shellWord(value) + "; ";
    }
    script += "PATH=" + copiedWorkerFolder() + "/bin:\"$PATH:$HOME/.local/bin\"; "
        + needs(runtime::workerProgram, noWorkerStatus) + needs(there.program.utf8(), noSimulatorStatus);
    // ssh exits with 255 both for a signal and for a lost link. So the shell outlives the worker, and turns a signal
    // into an exit status of its own.
    script += os::shellCommand({.program = there.program, .arguments = there.arguments}) + "; exit $?";
    // The prefix is for the user's own shell, in which alone `module` may be defined.
    auto ssh = os::sshInvocation(host.name, prefixBeforeCommand(host) + "sh -c " + shellWord(script));
    if (!ssh) {
        return fail(ErrorKind::Device, ssh.error().message);
    }
    ssh->streams = there.streams;
    return ssh;
}

std::string copiedWorkerFolder()
{
    return R"("$HOME/.local/lib/kernelscope/worker-)" + QCoreApplication::applicationVersion().toStdString() + "-"
        + std::to_string(runtime::protocolVersion) + "-$(uname -m)\"";
}

Error noFittingWorker(const std::string& host, const Text& why)
{
    return {.kind = ErrorKind::Device,
        .message =
            Text::tr("%1 This release's can be copied into your home there, with \"%2\" or Kernel > Copy Worker To.",
                why, "kernelscope-cli copy-worker " + typedWord(host)),
        .reason = noWorkerReason};
}

Error remoteEnding(const Host& host, const os::ProgramEnd& end, const std::string& said, bool hadAnswered)
{
    const Text why = said.empty() ? os::endText(end) : Text::of(said);
    const bool linkFailed = os::isSshFailure(end);
    if (hadAnswered && (linkFailed || end.status == 0)) {
        return {ErrorKind::Device, os::lostLinkText(host.name, why)};
    }
    if (hadAnswered) {
        return workerCrash({.status = end.status, .bySignal = end.status > os::signalBase}, said);
    }
    if (linkFailed) {
        return {ErrorKind::Device, os::loginFailureText(host.name, why)};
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
    return noFittingWorker(host.name,
        Text::tr(
            "%1 has no kernelscope-worker that runs, on its search path or in ~/.local/bin (%2).", host.name, why));
}

} // namespace ks::kernels
