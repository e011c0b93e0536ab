#include "core/kernels/device/copy_worker.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/device/greeting.h"
#include "core/kernels/device/remote.h"
#include "core/kernels/device/worker.h"
#include "core/os/file.h"
#include "core/os/ssh.h"

#include <QString>
#include <QSysInfo>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// What start-up files print comes before it.
constexpr std::string_view answerMark = "kernelscope-answer:";

/// Runs a script of one line, and returns what it prints behind the mark.
Result<std::string> askHost(const std::string& host, const std::string& script, std::string input, const Task& task)
{
    KS_TRY(invocation, os::sshInvocation(host, "sh -c " + shellWord(script)));
    KS_TRY(ssh, os::ChildProcess::start(invocation));
    ssh->write(std::move(input));
    ssh->endInput();
    std::string output;
    if (ssh->read(2 * os::mebibyte, output, os::Deadline::max(), task) == os::ChildProcess::Outcome::Stopped) {
        return cancelled();
    }
    const auto answer = after(output, answerMark);
    if (answer && ssh->ending().status == 0) {
        return std::string(trimmed(*answer));
    }
    const std::string said = excerptOf(ssh->errorTail());
    const Text why = said.empty() ? os::endText(ssh->ending()) : Text::of(said);
    if (os::isSshFailure(ssh->ending())) {
        return badInput(os::loginFailureText(host, why));
    }
    return badInput(Text::tr("the worker cannot be copied to %1: %2", host, why));
}

struct WorkerToCopy {
    Path file;
    /// Makes bin/kernelscope-worker of the file "copy".
    std::string unpacking;
};

/// The packages bring a worker for old systems of each kind. A build from source has only its own.
Result<WorkerToCopy> workerFor(const std::string& host, const std::string& machine)
{
    const Path shipped = os::programFolder().parent() / "share/kernelscope/workers";
    for (const std::string& name : os::listFolder(shipped, {}).value_or(os::FolderListing()).files) {
        if (name.ends_with("-" + machine + ".tar.gz")) {
            return WorkerToCopy{shipped / name, "tar -xzf copy --no-same-owner --strip-components=1 && rm copy"};
        }
    }
    const std::string own = QSysInfo::buildCpuArchitecture().toStdString();
    if (!onWindows && machine == (own == "arm64" ? "aarch64" : own)) {
        return WorkerToCopy{
            Worker::programOn({}), "mkdir bin && chmod 755 copy && mv copy bin/" + std::string(runtime::workerProgram)};
    }
    return badInput(Text::tr("%1 is a machine of the kind %2, and this installation has no worker for that. The "
                             "packages bring one for x86_64 and one for aarch64.",
        host, machine));
}

/// The new folder takes its place only once its worker has started. A missing OpenCL loader is no fault of the copy,
/// and a compute node may have one where the login node has none.
std::string copyingScript(const WorkerToCopy& worker)
{
    return "set -e; folder=" + copiedWorkerFolder()
        + R"(; draft=$folder.$$; mkdir -p "$draft"; trap 'rm -rf "$draft"' EXIT; cd "$draft"; cat >copy; )"
        + worker.unpacking + " || exit; said=$(bin/" + runtime::workerProgram + " --version 2>&1) || true; "
        + R"(case $said in *'is started by'* | *libOpenCL.so*) ;; *) echo "it does not start there: $said" >&2; exit 1;; esac; )"
        + R"(rm -rf "$folder"; mv "$draft" "$folder"; echo ")" + std::string(answerMark) + R"($folder")";
}

Result<CopyWorkerResult> copyWorkerTo(const std::string& host, const Task& task)
{
    task.report({Text::tr("Connecting to %1", host)});
    CopyWorkerResult result{host};
    KS_SET(result.machine, askHost(host, "echo \"" + std::string(answerMark) + "$(uname -m)\"", {}, task));
    KS_TRY(worker, workerFor(host, result.machine));
    KS_TRY(bytes, os::readFile(worker.file, 1024 * os::mebibyte));
    task.report({Text::tr("Copying the worker to %1", host)});
    KS_SET(result.folder, askHost(host, copyingScript(worker), std::move(bytes), task));
    return result;
}

} // namespace

Result<CopyWorkerResult> copyWorker(const CopyWorkerRequest& request, const Task& task)
{
    KS_CHECK(checkHostName(request.host));
    auto result = copyWorkerTo(request.host, task);
    if (!result && result.error().kind == ErrorKind::Input) {
        result.error().kind = ErrorKind::Device;
    }
    return result;
}

present::Report report(const CopyWorkerResult& result)
{
    return {.headline = Text::tr("Copied the worker for %1 to %2:%3", result.machine, result.host, result.folder),
        .severity = Severity::Success};
}

text::JsonOut toJson(const CopyWorkerResult& result)
{
    return {{"host", result.host}, {"machine", result.machine}, {"folder", result.folder}};
}

present::CommandLine commandLine(const CopyWorkerRequest& request)
{
    present::CommandLine command("copy-worker");
    command.operand(request.host);
    return command;
}

} // namespace ks::kernels
