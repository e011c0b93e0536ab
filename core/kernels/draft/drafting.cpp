#include "core/kernels/draft/drafting.h"

#include "core/base/strings.h"
#include "core/kernels/device/build.h"
#include "core/kernels/device/device_choice.h"
#include "core/kernels/draft/composite_draft.h"
#include "core/kernels/draft/missing_macros.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/sources/preprocessor.h"
#include "core/kernels/sources/wrapped_source.h"
#include "core/os/file.h"
#include "core/os/relative_path.h"
#include "core/runtime/protocol/build_options.h"
#include "core/runtime/protocol/include_scan.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::vector<Path> includeFoldersOf(const DraftRequest& request)
{
    std::vector<Path> folders;
    folders.reserve(request.origin.includeFolders.size());
    for (const std::string& each : request.origin.includeFolders) {
        folders.push_back(request.folder / each);
    }
    return folders;
}

Result<runtime::KernelInfo> kernelToDraft(const std::vector<runtime::KernelInfo>& kernels, const std::string& name)
{
    if (!name.empty() || kernels.empty()) {
        return findKernel(kernels, name);
    }
    if (kernels.size() > 1) {
        return fail(ErrorKind::Usage,
            Text::tr("has several kernels; name one of %1",
                joined(kernels, ", ", [](const runtime::KernelInfo& each) { return each.name; })));
    }
    return findKernel(kernels, kernels.front().name);
}

/// A kernel's source as the launch will name it.
struct DraftSource {
    std::vector<Path> files;
    KernelLibrary library;
    std::string options;
    std::vector<std::string> includeFolders;
};

/// A host often builds from a folder above the kernel's, where its headers are. This is that folder, as the launch
/// spells it.
std::optional<Path> folderOfMissingHeader(const DraftRequest& request, const SourceFile& source)
{
    for (const runtime::IncludedName& included : runtime::includedNamesIn(source.text)) {
        if (std::ranges::count(source.includes, included.spelled, &Include::name) > 0) {
            continue;
        }
        for (const char* above : {"..", "../.."}) {
            if (const Path folder = (Path(request.origin.source).parent() / above).normalised();
                os::stampOf(request.folder / folder / included.name)) {
                return folder.empty() ? "." : folder;
            }
        }
    }
    return std::nullopt;
}

Result<DraftSource> loadDraftSource(const DraftRequest& request)
{
    DraftSource source{withCompanions(request.folder / request.origin.source, request.overrides.edits)};
    std::vector<Path> folders = includeFoldersOf(request);
    source.options = runtime::takeIncludeFolders(request.origin.options, request.folder, folders);
    KS_SET(source.library, loadLibrary(source.files, folders, request.kernel, request.overrides));
    source.includeFolders = request.origin.includeFolders;
    if (const auto above = folderOfMissingHeader(request, source.library.sources.back())) {
        source.includeFolders.push_back(above->utf8());
        folders.push_back(request.folder / *above);
        KS_SET(source.library, loadLibrary(source.files, folders, request.kernel, request.overrides));
    }
    return source;
}

/// Builds, reads the errors, defines what is missing, and builds again.
Result<BuiltKernel> buildForDraft(
    const DraftRequest& request, const DraftSource& source, DeviceSession& session, Defines& guessed, const Task& task)
{
    constexpr int mostBuilds = 8;
    for (int builds = 1;; ++builds) {
        Defines defines = request.overrides.defines;
        defines.insert(guessed.begin(), guessed.end());
        AssembledProgram program = assembleProgram(source.library, defines, source.options, source.files.back());
        const auto built = session.build(program.source, program.map);
        if (!built) {
            Defines more = guessMissingMacros(session.diagnostics(), source.library);
            std::erase_if(more, [&](const auto& each) { return defines.contains(each.first); });
            if (built.error().kind != ErrorKind::Build || more.empty() || builds == mostBuilds) {
                return Failure(built.error());
            }
            guessed.merge(more);
            continue;
        }
        KS_TRY(kernel, inFile(kernelToDraft(built->kernels, request.kernel), source.files.back()));
        if (std::ranges::count(kernel.parameters, runtime::Parameter::Space::Unknown, &runtime::Parameter::space) > 0) {
            return fail(ErrorKind::Device,
                Text::tr(
                    "the driver of %1 does not describe a kernel's parameters. Draft the launch on another device, "
                    "such as PoCL's; it then runs on this one too.",
                    session.device().name));
        }
        const std::string text =
            preprocess(program, session.device().extensions, task)
                .value_or(joined(program.source.headers, "\n", [](const runtime::HeaderFile& header) {
                    return header.text;
                }) + program.source.text);
        KernelReading reading(text, kernel.name);
        return BuiltKernel{.info = std::move(kernel), .reading = std::move(reading), .program = std::move(program)};
    }
}

/// A session on a CPU device that builds the program too, if the chosen device's machine has one.
std::optional<DeviceSession> openCpuFor(const BuiltKernel& kernel, DeviceOptions options, const Task& task)
{
    for (const runtime::DeviceInfo& device :
        listDevices(options.host, task).value_or(std::vector<runtime::DeviceInfo>())) {
        options.device = std::to_string(device.index);
        if (device.type != runtime::DeviceType::Cpu) {
            continue;
        }
        if (auto session = DeviceSession::open(options, task);
            session && session->build(kernel.program.source, kernel.program.map)) {
            return std::move(*session);
        }
    }
    return std::nullopt;
}

Result<> improveByTrials(DraftResult& result, const BuiltKernel& kernel, DeviceSession session, const Task& task)
{
    GuessRunner runner(kernel.program, std::move(session), task);
    KS_TRY(best, searchGuesses(runner, kernel.reading, result.guess));
    result.trials = {.device = runner.device().name, .outcome = best.outcome};
    if (!best.outcome.outputs.empty()) {
        KS_TRY(sized, sizeGuess(runner, kernel.reading, best));
        result.guess = std::move(sized.guess);
        result.trials->outcome = std::move(sized.outcome);
        result.trials->bounds = sized.bounds;
        result.trials->followsSize = sized.followsSize;
        result.trials->whyUnknown = runner.whyNoReach();
    }
    result.trials->launches = runner.launches();
    if (task.stopped()) {
        return cancelled();
    }
    return {};
}

Result<> tryWhereSafe(
    DraftResult& result, const DraftRequest& request, const BuiltKernel& kernel, DeviceSession chosen, const Task& task)
{
    if (request.trials == Trials::None) {
        result.whyUntried = Text::tr("no trials were asked for");
        return {};
    }
    if (request.trials == Trials::OnChosenDevice || chosen.device().type == runtime::DeviceType::Cpu) {
        return improveByTrials(result, kernel, std::move(chosen), task);
    }
    if (auto cpu = openCpuFor(kernel, request.device, task)) {
        return improveByTrials(result, kernel, std::move(*cpu), task);
    }
    result.lacksCpu = true;
    result.whyUntried =
        Text::tr("no CPU device builds the kernel, and a wild guess can reset %1", chosen.device().name);
    return {};
}

text::JsonOut draftHead(
    const DraftRequest& request, const DraftSource& source, const std::string& kernel, const Defines& guessed)
{
    text::JsonOut launch{{"version", launchFileVersion}, {"source", request.origin.source}, {"kernel", kernel}};
    if (source.files.size() > 1) {
        const Path folder = Path(request.origin.source).parent();
        launch["source"] = text::JsonOut::array();
        for (const Path& file : source.files) {
            launch["source"].push_back((folder / os::pathFrom(source.files.back(), file)).normalised());
        }
    }
    if (!request.origin.options.empty()) {
        launch["options"] = request.origin.options;
    }
    if (!source.includeFolders.empty()) {
        launch["include"] = source.includeFolders;
    }
    for (const Defines* defines : {&request.overrides.defines, &guessed}) {
        for (const auto& [name, value] : *defines) {
            launch["defines"][name] = numberOrText(value);
        }
    }
    return launch;
}

} // namespace

Result<DraftResult> draftFromSource(const DraftRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(session, DeviceSession::open(request.device, task.onlyWaits()));
    KS_TRY(source, loadDraftSource(request));
    DraftResult result;
    task.report({Text::tr("Building")});
    auto built = buildForDraft(request, source, session, result.guessedMacros, task);
    diagnostics.addBuild(session.diagnostics());
    KS_TRY(kernel, std::move(built));
    kernel.types = parameterTypesOf(kernel.info, kernel.reading, kernel.program, session);

    text::JsonOut launch = draftHead(request, source, kernel.info.name, result.guessedMacros);
    if (takesTensors(kernel.info)) {
        KS_CHECK(inFile(addCompositeLaunch(launch, kernel), source.files.back()));
        result.guess.kernel = kernel.info.name;
        result.whyUntried = Text::tr("it follows the customs of Arm Compute Library");
    } else {
        KS_SET(result.guess, inFile(firstGuess(kernel), source.files.back()));
        KS_CHECK(tryWhereSafe(result, request, kernel, std::move(session), task));
        addGuess(launch, result.guess);
    }
    if (const auto given = request.overrides.defines.find(draftSizeName); given != request.overrides.defines.end()) {
        launch["defines"][draftSizeName] = numberOrText(given->second);
        result.givenSize = given->second;
    }
    result.launchText = launchText(launch);
    return result;
}

present::CommandLine commandLine(const DraftRequest& request)
{
    present::CommandLine command("new");
    command.file(request.folder / request.origin.source).option("--kernel", request.kernel);
    addCompilerOptions(command, request.origin.options, includeFoldersOf(request), request.folder);
    addOverrideOptions(command, request.overrides);
    addDeviceOptions(command, request.device);
    return command.flag("--try-on-device", request.trials == Trials::OnChosenDevice)
        .flag("--no-trials", request.trials == Trials::None);
}

} // namespace ks::kernels
