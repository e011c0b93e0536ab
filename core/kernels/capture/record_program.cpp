#include "core/kernels/capture/record_program.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/capture/onednn_splitter.h"
#include "core/kernels/capture/unpacking.h"
#include "core/kernels/launch/launch_source.h"
#include "core/os/bare/machine.h"
#include "core/os/child_process.h"
#include "core/os/output_file.h"
#include "core/os/output_relay.h"
#include "core/os/timestamp.h"

namespace ks::kernels {
namespace {

constexpr std::array captureParts{runtime::manifestFile, runtime::journalFolder, runtime::dataFolder, launchesFolder,
    sourcesFolder, runtime::buildTraceFile, programOutputFile, runtime::frameworkLogFolder};

Result<Path> ownLayer()
{
    Path layer = os::programFolder().parent() / "lib/kernelscope/libkernelscope-capture.so";
    if (!os::stampOf(layer)) {
        return fail(ErrorKind::Device, Text::tr("the capture layer is missing; install Kernelscope again"), {layer});
    }
    if (contains(layer.utf8(), ":")) {
        return fail(ErrorKind::Device,
            Text::tr("the OpenCL loader takes no layer whose path has a colon; move Kernelscope"), {layer});
    }
    return layer;
}

std::map<std::string, std::string> environmentFor(const Path& layer, const Path& folder)
{
    // Ours goes first, as ocl-icd cuts the variable at its first colon, and child processes inherit only that much.
    std::string layers = layer.utf8();
    const char* others = std::getenv("OPENCL_LAYERS");
    for (const std::string_view other : split(others ? others : "", ':')) {
        if (!other.empty() && Path(other).fileName() != layer.fileName()) {
            layers.append(":").append(other);
        }
    }
    // pyopencl and OpenCV cache binaries on disk, which would hide their sources.
    return {{"OPENCL_LAYERS", layers}, {runtime::captureVariable, folder.utf8()}, {"PYOPENCL_NO_CACHE", "1"},
        {"OPENCV_OPENCL_CACHE_ENABLE", "0"}};
}

/// A name is looked up on our own search path, which need not be the one that the program is given.
std::string programUnder(const Variables& environment, const std::string& name)
{
    const auto path = environment.find("PATH");
    if (path != environment.end() && !contains(name, "/")) {
        for (const std::string_view folder : split(path->second, ':')) {
            if (const Path found = Path(folder) / name; found.isAbsolute() && os::checkRunnable({found.utf8()}, {})) {
                return found.utf8();
            }
        }
    }
    return name;
}

Result<Path> moveEarlierCapture(const Path& folder, Problems& warnings)
{
    Path aside = os::FreshNames(folder).next("earlier");
    KS_CHECK(os::makeFolder(aside));
    for (const char* part : captureParts) {
        if (os::exists(folder / part)) {
            KS_CHECK(os::renamePath(folder / part, aside / part));
        }
    }
    warnings.push_back({Severity::Note, Text::tr("the capture that was in this folder is now in %1", aside)});
    return aside;
}

Result<> prepareCaptureFolder(const Path& folder)
{
    KS_CHECK(os::makeFolder(folder));
    for (const char* part : captureParts) {
        if (os::exists(folder / part)) {
            return fail(
                ErrorKind::Usage, Text::tr("has a %1 that is no capture's; choose another folder", part), {folder});
        }
    }
    for (const char* part : {runtime::journalFolder, runtime::dataFolder, launchesFolder}) {
        KS_CHECK(os::makeFolder(folder / part));
    }
    return {};
}

/// Empty if there is none.
std::string ledgerIn(const Path& folder)
{
    return os::File::open(folder / runtime::controlFile)
        .and_then([](const os::File& file) { return file.read({0, sizeof(runtime::CaptureLedger)}); })
        .value_or("");
}

/// Adds what the layer has left in the ledger to the manifest. Removing the control file also keeps out any process
/// that the program has left behind.
void closeControl(const Path& folder, CaptureManifest& manifest)
{
    const std::string ledger = ledgerIn(folder);
    os::removeFile(folder / runtime::controlFile);
    const auto error = numberAt<std::int64_t>(ledger, offsetof(runtime::CaptureLedger, journalError));
    if (error != 0) {
        manifest.journalError = std::generic_category().message(static_cast<int>(error));
    }
    constexpr std::size_t loaderOffset = offsetof(runtime::CaptureLedger, loaderWithoutLayers);
    if (ledger.size() > loaderOffset && ledger[loaderOffset] != '\0') {
        manifest.loaderSwap = {.own = &ledger[loaderOffset], .replacement = manifest.settings.loaderWithLayers};
    }
}

Result<os::ProgramEnd> runUntilStopped(
    const os::Invocation& program, const std::stop_token& first, const std::stop_token& second)
{
    const std::stop_source either;
    const auto stop = [source = either]() mutable { source.request_stop(); };
    const std::stop_callback onFirst(first, stop);
    const std::stop_callback onSecond(second, stop);
    return os::runToEnd(program, {either.get_token()});
}

/// oneDNN can only print its log, so its lines are taken out of the program's standard output.
Result<os::ProgramEnd> runWithLogs(os::Invocation program, const CaptureRequest& request, CaptureManifest& manifest,
    Problems& warnings, const Task& task)
{
    // Windows has no relay to link to.
    if constexpr (!onWindows) {
        if (request.frameworks.contains(Framework::OneDnn)) {
            OneDnnSplitter splitter;
            KS_TRY(relay,
                os::OutputRelay::start(request.keepsOutput ? request.folder / programOutputFile : Path(),
                    request.folder / runtime::oneDnnLogFile,
                    [&](std::string_view piece) { return splitter.split(piece); }));
            program.descriptors = relay->childsDescriptors();
            auto end = runUntilStopped(program, request.stopProgram, task.stop);
            if (!relay->finish()) {
                warnings.push_back({Severity::Warning,
                    Text::tr("the program has left a process running; what oneDNN logs there from now on is printed, "
                             "and not "
                             "kept")});
            }
            if (!relay->isLogWhole()) {
                manifest.journalError = runtime::oneDnnLogFile;
            }
            return end;
        }
    }
    return runUntilStopped(program, request.stopProgram, task.stop);
}

/// Reads and unpacks the capture. It never fails: the disk may be full by now, and the program's status must still
/// reach the caller.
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

std::optional<LiveCounts> liveCountsIn(const Path& folder)
{
    using Ledger = runtime::CaptureLedger;
    const std::string ledger = ledgerIn(folder);
    if (ledger.empty()) {
        return std::nullopt;
    }
    return LiveCounts{.builds = numberAt<std::uint64_t>(ledger, offsetof(Ledger, builds)),
        .launches = numberAt<std::uint64_t>(ledger, offsetof(Ledger, launches)),
        .saved = numberAt<std::uint64_t>(ledger, offsetof(Ledger, savedLaunches)),
        .transferredBytes = numberAt<std::uint64_t>(ledger, offsetof(Ledger, transferredBytes))};
}

Result<std::vector<std::string>> typedCommand(
    const std::string& program, std::string_view arguments, const Path& workingFolder)
{
    auto command = shellWords(program);
    // The field is split into words only if it names no program as a whole, and does so once it is split.
    const bool isCommandLine =
        command && !os::checkRunnable({program}, workingFolder) && os::checkRunnable(*command, workingFolder);
    if (!program.empty() && !isCommandLine) {
        command = std::vector{program};
    }
    KS_CHECK(os::checkRunnable(*command, workingFolder));
    KS_TRY(words, shellWords(arguments));
    std::ranges::move(words, std::back_inserter(*command));
    return command;
}

Result<> checkCanCapture()
{
    if (onWindows) {
        return fail(ErrorKind::Device,
            Text::tr("programs are captured only on Linux. Run \"kernelscope-cli capture\" on the host, and open its "
                     "folder here as HOST:PATH."));
    }
    return {};
}

Result<Capture> recordProgram(const CaptureRequest& request, const Task& task)
{
    KS_CHECK(checkCanCapture());
    const Path folder = os::resolvedPath(request.folder);
    KS_TRY(layer, ownLayer());
    const std::string name = programUnder(request.environment, request.command.front());
    KS_CHECK(os::checkRunnable({name}, request.workingFolder));
    os::Invocation program{.program = name,
        .arguments = {request.command.begin() + 1, request.command.end()},
        .environment = environmentFor(layer, folder),
        .folder = request.workingFolder,
        .streams = os::SharedTerminal()};
    if (request.keepsOutput) {
        program.streams = os::OutputToFile{folder / programOutputFile};
    }
    CaptureManifest manifest{.command = request.command,
        .workingFolder = os::resolvedPath(request.workingFolder / "."),
        .started = os::timestampOfNow(),
        .settings = request.settings,
        .frameworks = request.frameworks};
    program.environment.insert(request.environment.begin(), request.environment.end());
    if (!request.frameworks.empty()) {
        manifest.environment = request.environment;
        manifest.environment.merge(settingsAmong(os::ownEnvironment()));
    }
    const Path loader = findLoaderWithLayers(layer);
    manifest.settings.loaderWithLayers = loader.utf8();
    manifest.loaderSwap = ensureLayers(program, layer, loader, task);
    KS_TRY(changes, liveChangesOf(request.changes, task));
    Problems& warnings = changes.unused;
    manifest.settings.overrides = std::move(changes.overrides);
    manifest.settings.sizeRules = std::move(changes.sizeRules);
    Path baseline = request.baseline;
    if (isCaptureFolder(request.folder)) {
        KS_TRY(aside, moveEarlierCapture(request.folder, warnings));
        if (baseline.empty() || os::isSameFile(baseline, request.folder)) {
            baseline = aside;
        }
    }
    KS_CHECK(prepareCaptureFolder(request.folder));
    KS_TRY(logging, prepareFrameworkLogs(request.frameworks, folder));
    logging.merge(program.environment);
    program.environment = std::move(logging);
    if (manifest.loaderSwap && !loader.empty()) {
        KS_CHECK(passDriversOn(program, folder / runtime::journalFolder / "vendors"));
    }
    KS_CHECK(saveManifest(manifest, folder));
    KS_CHECK(os::saveFile(folder / runtime::controlFile,
        std::string(sizeof(runtime::CaptureLedger), '\0') + runtime::Encoder().frame(manifest.settings)));

    if (request.keepsOutput) {
        task.report({Text::tr("Running %1", request.command.front())});
    }
    const auto start = std::chrono::steady_clock::now();
    const auto end = runWithLogs(program, request, manifest, warnings, task);
    manifest.wallNs = std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
    closeControl(folder, manifest);
    KS_SET(manifest.end, Result<os::ProgramEnd>(end));
    Capture capture = conclude(request.folder, std::move(manifest), task);
    capture.baseline = baseline;
    capture.problems.insert(capture.problems.end(), warnings.begin(), warnings.end());
    return capture;
}

present::CommandLine commandLine(const CaptureRequest& request)
{
    // No flag sets the program's working folder, or its variables.
    if (!request.workingFolder.empty() || !request.environment.empty()) {
        return {};
    }
    present::CommandLine line("capture");
    for (const std::string& word : request.command) {
        line.operand(word);
    }
    line.fileOption("--output", request.folder);
    for (const Framework framework : request.frameworks) {
        line.option("--record", std::string(nameAt(framework, frameworkKeys)));
    }
    const runtime::LayerSettings& settings = request.settings;
    for (const runtime::LaunchChoice& choice : settings.chosen) {
        line.option("--kernel", choiceText(choice));
    }
    if (settings.budgetBytes == 0) {
        line.flag("--no-snapshots");
    } else if (settings.budgetBytes != runtime::LayerSettings().budgetBytes) {
        line.option("--budget", shortest(static_cast<double>(settings.budgetBytes) / os::mebibyte));
    }
    line.flag("--refuse-binaries", settings.refusesBinaries);
    addOverrideOptions(line, request.changes.overrides);
    for (const Path& launch : request.changes.launches) {
        line.fileOption("--launch", launch);
    }
    for (const TypedSizes& sizes : request.changes.sizes) {
        line.option(sizes.kind == SizeKind::Global ? "--global" : "--local", sizes.text());
    }
    return line;
}

} // namespace ks::kernels
