#include "core/kernels/launch/drafting.h"

#include "core/base/strings.h"
#include "core/kernels/device/build.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/launch/launch_source.h"
#include "core/kernels/verify/verified_run.h"

#include <algorithm>

namespace ks::kernels {
namespace {

std::vector<std::string> builtInNames()
{
    std::vector<std::string> names;
    for (const char* lanes : {"", "2", "3", "4", "8", "16"}) {
        for (const std::string scalar :
            {"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "half", "double"}) {
            names.push_back(scalar + lanes);
        }
    }
    return names;
}

/// The preprocessor condition under which a built-in type can be named.
const char* conditionForType(const std::string& name)
{
    if (name.starts_with("double")) {
        return "defined(cl_khr_fp64)";
    }
    if (name.starts_with("half") && name != "half") {
        return "defined(cl_khr_fp16)";
    }
    return "1";
}

/// A kernel that writes each type's size, and one more than its position among `builtIns`.
std::string probeKernel(const std::vector<std::string>& types, const std::vector<std::string>& builtIns)
{
    std::string text = "kernel void kernelscope_probe(global ulong* kernelscope_out) {\n";
    for (std::size_t type = 0; type < types.size(); ++type) {
        text += Text{.pattern = "kernelscope_out[%1] = sizeof(%2);\n",
            .values = {Text::of(2 * type), Text::of(types[type])},
            .translatable = true}
                    .english();
        for (std::size_t index = 0; index < builtIns.size(); ++index) {
            const std::string& name = builtIns[index];
            text +=
                Text{.pattern = "#if %1\nif (__builtin_types_compatible_p(%2, %3)) kernelscope_out[%4] = %5;\n#endif\n",
                    .values = {Text::of(conditionForType(name)), Text::of(types[type]), Text::of(name),
                        Text::of(2 * type + 1), Text::of(index + 1)},
                    .translatable = true}
                    .english();
        }
    }
    return text + "}\n";
}

/// A driver names a typedef without saying what it is, so the compiler is asked.
Result<ProbedTypes> probeTypes(DeviceSession& session, AssembledProgram program, const std::vector<std::string>& types)
{
    const std::vector<std::string> builtIns = builtInNames();
    program.source.text += probeKernel(types, builtIns);
    runtime::Plan plan{std::move(program.source), {{"out", tensor::ElementType::U64, 2 * types.size()}},
        {{.kernel = "kernelscope_probe", .global = {1}, .arguments = {{"out", runtime::BufferArgument{0}}}}}};
    KS_TRY(run, runLaunch(session, {.plan = std::move(plan), .map = std::move(program.map)}, wholeBuffers));
    ProbedTypes probed;
    for (std::size_t index = 0; index < types.size(); ++index) {
        const std::string& bytes = run.ran.buffers.front().bytes;
        const auto match = numberAt<std::uint64_t>(bytes, 16 * index + 8);
        probed[types[index]] = {numberAt<std::uint64_t>(bytes, 16 * index),
            match > 0 && match <= builtIns.size() ? builtInType(builtIns[match - 1]) : std::nullopt};
    }
    return probed;
}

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

} // namespace

Result<DraftResult> draftFromSource(const DraftRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(session, DeviceSession::open(request.device, task));
    const Path source = request.folder / request.origin.source;
    std::vector<Path> folders = includeFoldersOf(request);
    const std::string options = runtime::takeIncludeFolders(request.origin.options, request.folder, folders);
    KS_TRY(library, loadLibrary({source}, folders, request.kernel, request.overrides));
    const AssembledProgram program = assemble(library, {}, options);
    auto outcome = session.build(program.source, program.map);
    diagnostics.addBuild(session.diagnostics());
    KS_TRY(built, std::move(outcome));
    KS_TRY(kernel, inFile(kernelToDraft(built.kernels, request.kernel), source));
    if (std::ranges::count(kernel.parameters, runtime::Parameter::Space::Unknown, &runtime::Parameter::space) > 0) {
        return fail(ErrorKind::Device,
            Text::tr("the driver of %1 does not describe a kernel's parameters. Draft the launch on another device, "
                     "such as PoCL's; it then runs on this one too.",
                session.device().name));
    }
    ProbedTypes types;
    if (const auto unknown = typesToProbe(kernel); !unknown.empty()) {
        types = probeTypes(session, program, unknown).value_or(ProbedTypes());
    }
    KS_TRY(launch, inFile(draftLaunch(kernel, types, request.origin), source));
    return DraftResult{std::move(launch)};
}

present::CommandLine commandLine(const DraftRequest& request)
{
    present::CommandLine command("new");
    command.file(request.folder / request.origin.source).option("--kernel", request.kernel);
    addCompilerOptions(command, request.origin.options, includeFoldersOf(request), request.folder);
    addOverrideOptions(command, request.overrides);
    addDeviceOptions(command, request.device);
    return command;
}

} // namespace ks::kernels
