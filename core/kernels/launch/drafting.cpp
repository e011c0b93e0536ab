#include "core/kernels/launch/drafting.h"

#include "core/base/strings.h"
#include "core/kernels/verify/run_result.h"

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

/// Writes each type's size, and one more than its position among `builtIns`.
std::string probeKernel(const std::vector<std::string>& types, const std::vector<std::string>& builtIns)
{
    std::string text = "kernel void kernelscope_probe(global ulong* kernelscope_out) {\n";
    for (std::size_t type = 0; type < types.size(); ++type) {
        text +=
            Text{"kernelscope_out[%1] = sizeof(%2);\n", {Text::of(2 * type), Text::of(types[type])}, true}.english();
        for (std::size_t index = 0; index < builtIns.size(); ++index) {
            const std::string& name = builtIns[index];
            const char* needed = name.starts_with("double")  ? "defined(cl_khr_fp64)"
                : name.starts_with("half") && name != "half" ? "defined(cl_khr_fp16)"
                                                             : "1";
            text += Text{"#if %1\nif (__builtin_types_compatible_p(%2, %3)) kernelscope_out[%4] = %5;\n#endif\n",
                {Text::of(needed), Text::of(types[type]), Text::of(name), Text::of(2 * type + 1), Text::of(index + 1)},
                true}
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

} // namespace

Result<std::string> draftFromSource(DeviceSession& session, const Path& folder, const DraftOrigin& origin,
    std::string kernel, const Overrides& overrides)
{
    const Path source = folder / origin.source;
    std::vector<Path> folders;
    folders.reserve(origin.includeFolders.size());
    for (const std::string& each : origin.includeFolders) {
        folders.push_back(folder / each);
    }
    const std::string options = runtime::takeIncludeFolders(origin.options, folder, folders);
    KS_TRY(library, loadLibrary({source}, folders, kernel, overrides));
    const AssembledProgram program = assemble(library, {}, options);
    KS_TRY(built, session.build(program.source, program.map));
    if (kernel.empty() && built.kernels.size() > 1) {
        return fail(ErrorKind::Usage,
            Text::tr("has several kernels; name one of %1",
                joined(built.kernels, ", ", [](const runtime::KernelInfo& each) { return each.name; })),
            {source});
    }
    if (kernel.empty() && !built.kernels.empty()) {
        kernel = built.kernels.front().name;
    }
    KS_TRY(found, inFile(findKernel(built.kernels, kernel), source));
    ProbedTypes types;
    if (const auto unknown = typesToProbe(found); !unknown.empty()) {
        types = probeTypes(session, program, unknown).value_or(ProbedTypes());
        // The diagnostics are to be those of the user's own text.
        KS_CHECK(session.build(program.source, program.map));
    }
    return inFile(draftLaunch(found, types, origin), source);
}

} // namespace ks::kernels
