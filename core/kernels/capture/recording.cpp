#include "core/kernels/capture/recording.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/capture/live_overrides.h"
#include "core/kernels/capture/unpacking.h"
#include "core/os/child_process.h"
#include "core/os/output_file.h"
#include "core/os/timestamp.h"

namespace ks::kernels {
namespace {

constexpr std::array captureParts{runtime::manifestFile, runtime::journalFolder, runtime::dataFolder, launchesFolder,
    sourcesFolder, runtime::buildTraceFile, programOutputFile};

Result<Path> ownLayer()
{
    Path layer = os::programFolder().parent() / "lib/kernelscope/libkernelscope-capture.so";
    if (!os::stampOf(layer) || layer.utf8().find(':') != std::string::npos) {
        return fail(ErrorKind::Device,
            os::stampOf(layer) ? Text::tr("the OpenCL loader takes no layer whose path has a colon; move Kernelscope")
                               : Text::tr("the capture layer is missing; install Kernelscope again"),
            {layer});
    }
    return layer;
}

std::map<std::string, std::string> environmentFor(const Path& layer, const Path& folder)
{
    // First, as ocl-icd cuts the variable at its first colon, and child processes inherit only that much.
    std::string layers = layer.utf8();
    const char* others = std::getenv("OPENCL_LAYERS");
    for (const std::string_view other : split(others ? others : "", ':')) {
        if (!other.empty() && Path(other).fileName() != layer.fileName()) {
            layers.append(":").append(other);
        }
    }
    // These two keep binaries on disk, which would hide their sources.
    return {{"OPENCL_LAYERS", layers}, {runtime::captureVariable, folder.utf8()}, {"PYOPENCL_NO_CACHE", "1"},
        {"OPENCV_OPENCL_CACHE_ENABLE", "0"}};
}

Result<> makeRoom(const Path& folder, Problems& warnings)
{
    const Path aside = isCaptureFolder(folder) ? os::FreshNames(folder).next("earlier") : Path();
    KS_CHECK(os::makeFolder(aside.empty() ? folder : aside));
    for (const char* part : captureParts) {
        if (!os::exists(folder / part)) {
            continue;
        }
        if (aside.empty()) {
            return fail(
                ErrorKind::Usage, Text::tr("has a %1 that is no capture's; choose another folder", part), {folder});
        }
        KS_CHECK(os::renamePath(folder / part, aside / part));
    }
    if (!aside.empty()) {
        warnings.push_back({Severity::Note, Text::tr("the capture that was in this folder is now in %1", aside)});
    }
    for (const char* part : {runtime::journalFolder, runtime::dataFolder, launchesFolder}) {
        KS_CHECK(os::makeFolder(folder / part));
    }
    return {};
}

/// Removing the control file also keeps out any process that the program has left behind.
std::string closeControl(const Path& folder)
{
    const std::string ledger =
        os::File::open(folder / runtime::controlFile)
            .and_then([](const os::File& file) { return file.read({0, sizeof(runtime::CaptureLedger)}); })
            .value_or("");
    os::removeFile(folder / runtime::controlFile);
    const auto error = numberAt<std::int64_t>(ledger, offsetof(runtime::CaptureLedger, journalError));
    return error != 0 ? std::generic_category().message(static_cast<int>(error)) : "";
}

Result<os::ProgramEnd> runUntilStopped(
    const os::OtherProgram& program, const std::stop_token& first, const std::stop_token& second)
{
    const std::stop_source either;
    const auto stop = [source = either]() mutable { source.request_stop(); };
    const std::stop_callback onFirst(first, stop);
    const std::stop_callback onSecond(second, stop);
    return os::runToEnd(program, {either.get_token()});
}

/// The disk may be full by now, and the program's status must still get through.
Capture conclude(const Path& folder, CaptureManifest manifest, const Task& task)
{
    Result<> written = saveManifest(manifest, folder);
    auto read = readCapture(folder, manifest, task);
    Capture capture = read ? std::move(*read)
                           : Capture{.folder = folder, .manifest = manifest, .problems = {asProblem(read.error())}};
    if (read) {
        manifest.unpacked = true;
        written =
            unpackCapture(capture, Unpacking::Whole, task).and_then([&] { return saveManifest(manifest, folder); });
    }
    if (!written) {
        capture.problems.push_back({Severity::Warning,
            Text::tr("%1. What is missing is written when the capture is next opened.", written.error().message),
            written.error().location});
    }
    return capture;
}

} // namespace

Result<std::vector<std::string>> typedCommand(
    const std::string& program, std::string_view arguments, const Path& workingFolder)
{
    auto command = shellWords(program);
    if (!program.empty()
        && (!command || os::checkRunnable({{program}, workingFolder})
            || !os::checkRunnable({*command, workingFolder}))) {
        command = std::vector{program};
    }
    KS_CHECK(os::checkRunnable({*command, workingFolder}));
    KS_TRY(words, shellWords(arguments));
    std::ranges::move(words, std::back_inserter(*command));
    return command;
}

Result<Capture> recordProgram(const RecordingOrder& order, const Task& task)
{
    const Path folder = os::resolvedPath(order.folder);
    KS_TRY(layer, ownLayer());
    const os::OtherProgram program{order.command, order.workingFolder, environmentFor(layer, folder),
        order.keepsOutput ? folder / programOutputFile : Path()};
    KS_CHECK(os::checkRunnable(program));
    CaptureManifest manifest{
        order.command, os::resolvedPath(order.workingFolder / "."), os::timestampOfNow(), order.orders};
    Problems warnings;
    KS_SET(manifest.orders.overrides, liveOverridesOf(order.overrides, warnings, task));
    KS_CHECK(makeRoom(order.folder, warnings));
    KS_CHECK(saveManifest(manifest, folder));
    KS_CHECK(os::saveFile(folder / runtime::controlFile,
        std::string(sizeof(runtime::CaptureLedger), '\0') + runtime::Encoder().frame(manifest.orders)));

    if (order.keepsOutput) {
        task.report({Text::tr("Running %1", order.command.front())});
    }
    const auto end = runUntilStopped(program, order.stopProgram, task.stop);
    manifest.journalError = closeControl(folder);
    KS_SET(manifest.end, Result<os::ProgramEnd>(end));
    Capture capture = conclude(order.folder, std::move(manifest), task);
    capture.problems.insert(capture.problems.end(), warnings.begin(), warnings.end());
    return capture;
}

} // namespace ks::kernels
