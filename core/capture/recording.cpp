#include "core/capture/recording.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/capture/live_overrides.h"
#include "core/capture/unpacking.h"
#include "core/platform/child_process.h"
#include "core/platform/output_file.h"
#include "core/platform/timestamp.h"

namespace ks {
namespace {

constexpr std::array captureParts{
    manifestFile, journalFolder, dataFolder, launchesFolder, sourcesFolder, buildTraceFile, programOutputFile};

Result<Path> ownLayer()
{
    Path layer = programFolder().parent_path() / "lib/kernelscope/libkernelscope-capture.so";
    if (!stampOf(layer) || layer.native().find(':') != std::string::npos) {
        return fail(ErrorKind::Device,
            stampOf(layer) ? Text::tr("the OpenCL loader takes no layer whose path has a colon; move Kernelscope")
                           : Text::tr("the capture layer is missing; install Kernelscope again"),
            {layer.native()});
    }
    return layer;
}

std::map<std::string, std::string> environmentFor(const Path& layer, const Path& folder)
{
    // First, as ocl-icd cuts the variable at its first colon, and child processes inherit only that much.
    std::string layers = layer;
    const char* others = std::getenv("OPENCL_LAYERS");
    for (const std::string_view other : split(others ? others : "", ':')) {
        if (!other.empty() && Path(other).filename() != layer.filename()) {
            layers.append(":").append(other);
        }
    }
    // These two keep binaries on disk, which would hide their sources.
    return {{"OPENCL_LAYERS", layers}, {captureVariable, folder}, {"PYOPENCL_NO_CACHE", "1"},
        {"OPENCV_OPENCL_CACHE_ENABLE", "0"}};
}

Result<> makeRoom(const Path& folder, Problems& remarks)
{
    const Path aside = isCaptureFolder(folder) ? FreshNames(folder).next("earlier") : Path();
    KS_CHECK(makeFolder(aside.empty() ? folder : aside));
    for (const char* part : captureParts) {
        std::error_code error;
        if (!std::filesystem::exists(folder / part, error)) {
            continue;
        }
        if (aside.empty()) {
            return fail(ErrorKind::Usage, Text::tr("has a %1 that is no capture's; choose another folder", part),
                {folder.native()});
        }
        std::filesystem::rename(folder / part, aside / part, error);
        if (error) {
            return badInput(Text::tr("cannot be renamed: %1", error.message()), {(folder / part).native()});
        }
    }
    if (!aside.empty()) {
        remarks.push_back({Severity::Note, Text::tr("the capture that was in this folder is now in %1", aside)});
    }
    for (const char* part : {journalFolder, dataFolder, launchesFolder}) {
        KS_CHECK(makeFolder(folder / part));
    }
    return {};
}

/// Removing the control file also keeps out any process that the program has left behind.
std::string closeControl(const Path& folder)
{
    const std::string ledger = File::open(folder / controlFile)
                                   .and_then([](const File& file) { return file.read({0, sizeof(CaptureLedger)}); })
                                   .value_or("");
    std::error_code ignored;
    std::filesystem::remove(folder / controlFile, ignored);
    const auto error = numberAt<std::int64_t>(ledger, offsetof(CaptureLedger, journalError));
    return error != 0 ? std::generic_category().message(static_cast<int>(error)) : "";
}

Result<ProgramEnd> runUntilStopped(
    const OtherProgram& program, const std::stop_token& first, const std::stop_token& second)
{
    const std::stop_source either;
    const auto stop = [source = either]() mutable { source.request_stop(); };
    const std::stop_callback onFirst(first, stop);
    const std::stop_callback onSecond(second, stop);
    return runToEnd(program, {either.get_token()});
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
            written.error().place});
    }
    return capture;
}

} // namespace

Result<std::vector<std::string>> typedCommand(
    const std::string& program, std::string_view arguments, const Path& workingFolder)
{
    auto command = shellWords(program);
    if (!program.empty()
        && (!command || checkRunnable({{program}, workingFolder}) || !checkRunnable({*command, workingFolder}))) {
        command = std::vector{program};
    }
    KS_CHECK(checkRunnable({*command, workingFolder}));
    KS_TRY(words, shellWords(arguments));
    std::ranges::move(words, std::back_inserter(*command));
    return command;
}

Result<Capture> recordProgram(const RecordingOrder& order, const Task& task)
{
    const Path folder = resolvedPath(order.folder);
    KS_TRY(layer, ownLayer());
    const OtherProgram program{order.command, order.workingFolder, environmentFor(layer, folder),
        order.keepsOutput ? folder / programOutputFile : Path()};
    KS_CHECK(checkRunnable(program));
    CaptureManifest manifest{order.command, resolvedPath(order.workingFolder / "."), timestampOfNow(), order.orders};
    Problems remarks;
    KS_SET(manifest.orders.overrides, liveOverridesOf(order.overrides, remarks, task));
    KS_CHECK(makeRoom(order.folder, remarks));
    KS_CHECK(saveManifest(manifest, folder));
    KS_CHECK(
        saveFile(folder / controlFile, std::string(sizeof(CaptureLedger), '\0') + Encoder().frame(manifest.orders)));

    if (order.keepsOutput) {
        task.report({Text::tr("Running %1", order.command.front())});
    }
    const auto end = runUntilStopped(program, order.stopProgram, task.stop);
    manifest.journalError = closeControl(folder);
    KS_SET(manifest.end, Result<ProgramEnd>(end));
    Capture capture = conclude(order.folder, std::move(manifest), task);
    capture.problems.insert(capture.problems.end(), remarks.begin(), remarks.end());
    return capture;
}

} // namespace ks
