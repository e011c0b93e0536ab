#include "core/kernels/isa/isa.h"

#include "core/artifacts/payload/payload_source.h"
#include "core/base/strings.h"
#include "core/kernels/device/build.h"
#include "core/kernels/isa/gpu_binary.h"
#include "core/kernels/isa/offline_build.h"
#include "core/kernels/launch/launch_source.h"
#include "core/kernels/launch/planner.h"
#include "core/kernels/sources/program_lines.h"

#include <numeric>

namespace ks::kernels {
namespace {

/// The largest that AMD's runtime allows unasked, and a usual choice everywhere.
constexpr std::uint64_t assumedGroupSize = 256;

/// What a compiler cannot know of a kernel's launch.
struct LaunchFacts {
    std::optional<std::uint64_t> groupSize;
    std::uint64_t localBytes = 0;
};

/// By kernel, in the launch's order.
using Launches = std::vector<std::pair<std::string, LaunchFacts>>;

Launches launchesOf(const runtime::Plan& plan)
{
    Launches launches;
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        if (std::ranges::count(launches, dispatch.kernel, &Launches::value_type::first) > 0) {
            continue;
        }
        LaunchFacts& facts = launches.emplace_back(dispatch.kernel, LaunchFacts()).second;
        if (!dispatch.local.empty()) {
            facts.groupSize =
                std::accumulate(dispatch.local.begin(), dispatch.local.end(), std::uint64_t{1}, std::multiplies());
        }
        for (const runtime::Argument& argument : dispatch.arguments) {
            if (const auto* local = std::get_if<runtime::LocalArgument>(&argument.value)) {
                facts.localBytes += local->bytes;
            }
        }
    }
    return launches;
}

/// A launch whose data is missing still builds, so that only costs its sizes.
Launches launchesOf(const ProgramSpec& program, std::vector<Text>& cautions)
{
    if (program.launch.empty()) {
        return {};
    }
    const auto planned = planLaunch(program.launch, program.overrides);
    if (!planned) {
        cautions.push_back(Text::tr("the launch's sizes are not known: %1", planned.error().message));
        return {};
    }
    return launchesOf(planned->plan);
}

AnalysedKernel analyseKernel(
    KernelCode code, const Target& target, const LaunchFacts& launch, const IsaOptions& options)
{
    std::optional<std::uint64_t> groupSize = options.groupSize ? options.groupSize : launch.groupSize;
    if (!groupSize && code.requiredGroupSize > 0) {
        groupSize = code.requiredGroupSize;
    }
    AnalysedKernel kernel{.use = {.registers = code.registers,
                              .scalarRegisters = code.scalarRegisters,
                              .localBytes = code.localBytes + launch.localBytes,
                              .groupSize = groupSize.value_or(assumedGroupSize),
                              .width = code.width},
        .groupSizeAssumed = !groupSize};
    if (const auto occupancy = occupancyOn(target, kernel.use)) {
        kernel.occupancy = {target, kernel.use, *occupancy};
    }
    kernel.code = std::move(code);
    return kernel;
}

Result<> analyseCode(IsaResult& result, MachineCode code, const Launches& launches, const IsaOptions& options)
{
    const std::string wanted = options.kernel.empty() && !launches.empty() ? launches.front().first : options.kernel;
    if (!wanted.empty() && !code.find(wanted) && !code.kernels.empty()) {
        return fail(ErrorKind::Usage,
            Text::tr("there is no kernel %1, only %2", wanted,
                joined(code.kernels, ", ", [](const KernelCode& kernel) { return kernel.name; })));
    }
    std::ranges::stable_partition(code.kernels, [&](const KernelCode& kernel) { return kernel.name == wanted; });
    std::vector<AnalysedKernel> kernels;
    for (KernelCode& kernel : code.kernels) {
        const auto launch = std::ranges::find(launches, kernel.name, &Launches::value_type::first);
        kernels.push_back(analyseKernel(
            std::move(kernel), code.target, launch != launches.end() ? launch->second : LaunchFacts(), options));
    }
    result.target = code.target;
    result.compiler = code.compiler;
    result.cautions.insert(result.cautions.end(), code.cautions.begin(), code.cautions.end());
    result.kernels = std::make_shared<const std::vector<AnalysedKernel>>(std::move(kernels));
    return {};
}

void addSourceLines(IsaResult& result, const AssembledProgram& program)
{
    if (result.kernels->empty()) {
        return;
    }
    const ProgramLines lines(program.source, program.map);
    for (const Instruction& instruction : result.kernels->front().code.instructions) {
        if (const auto [entry, isNew] =
                result.sourceLines.try_emplace({instruction.location.path, instruction.location.line});
            isNew) {
            entry->second = lines.textAt(instruction.location);
        }
    }
}

Result<> compileInto(IsaResult& result, const AssembledProgram& program, const Launches& launches,
    const IsaOptions& options, const Task& task)
{
    KS_TRY(build, buildForTarget(program, result.target, Listing::Yes, options.limit, task));
    result.built = build.compilation.succeeded();
    result.diagnostics = std::move(build.compilation.diagnostics);
    if (build.code) {
        KS_CHECK(analyseCode(result, std::move(*build.code), launches, options));
        addSourceLines(result, program);
    }
    return {};
}

void addIsaOptions(present::CommandLine& command, const IsaOptions& options)
{
    command.option("--kernel", options.kernel).number("--group-size", options.groupSize);
    if (options.limit != buildTimeout) {
        command.option("--timeout", shortest(std::chrono::duration<double>(options.limit).count()));
    }
}

} // namespace

Result<IsaResult> compileIsa(const IsaRequest& request, const Task& task)
{
    KS_TRY(program, programOf(request.program));
    IsaResult result{.target = request.target};
    const Launches launches = launchesOf(request.program, result.cautions);
    KS_CHECK(compileInto(result, program, launches, request.options, task));
    return result;
}

Result<IsaResult> isaOfLaunch(
    const PlannedLaunch& launch, const Target& target, const IsaOptions& options, const Task& task)
{
    IsaResult result{.target = target};
    KS_CHECK(compileInto(result, {launch.plan.program, launch.map}, launchesOf(launch.plan), options, task));
    return result;
}

Result<IsaResult> readIsa(const BinaryIsaRequest& request, const Task& task)
{
    const auto& [file, name, offset] = request.payload;
    KS_TRY(payload,
        offset ? artifacts::payloadAt(file, name.value_or(""), *offset, task)
               : artifacts::findPayload(file, name, artifacts::WithoutName::OnlyPayload, task));
    const Path& path = payload.slice.path;
    KS_TRY(bytes, os::readSlice(payload.slice, artifacts::maxElfBytes));
    KS_TRY(tools, Toolbox::open(request.options.limit, task));
    const CompanionFacts companion = companionOf(path);
    KS_TRY(code, inFile(readGpuBinary(bytes, request.target, companion, tools), path));

    Launches launches;
    for (const KernelCode& kernel : code.kernels) {
        launches.emplace_back(kernel.name,
            LaunchFacts{companion.warps ? *companion.warps * kernel.width : companion.groupSize, companion.localBytes});
    }
    IsaResult result;
    KS_CHECK(inFile(analyseCode(result, std::move(code), launches, request.options), path));
    return result;
}

Result<IsaResult> isaOfBuiltBinary(const std::string& bytes, const ProgramSpec& program, const Task& task)
{
    KS_TRY(assembled, programOf(program));
    KS_TRY(tools, Toolbox::open(buildTimeout, task));
    KS_TRY(code, readGpuBinary(bytes, std::nullopt, {}, tools));
    placeInUsersFiles(code, assembled.map);
    IsaResult result;
    const Launches launches = launchesOf(program, result.cautions);
    KS_CHECK(analyseCode(result, std::move(code), launches, {}));
    addSourceLines(result, assembled);
    return result;
}

present::CommandLine commandLine(const IsaRequest& request)
{
    present::CommandLine command = commandOnProgram("isa", request.program);
    command.option("--target", request.target.name);
    addIsaOptions(command, request.options);
    return command;
}

present::CommandLine commandLine(const BinaryIsaRequest& request)
{
    present::CommandLine command("isa");
    command.file(request.payload.file);
    if (request.payload.offset != 0) {
        command.option("--payload", request.payload.name.value_or(""));
    }
    command.option("--target", request.target ? request.target->name : "");
    addIsaOptions(command, request.options);
    return command;
}

} // namespace ks::kernels
