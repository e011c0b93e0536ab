#include "core/kernels/isa/offline_build.h"

#include "core/base/strings.h"
#include "core/kernels/sources/diagnostics.h"

namespace ks::kernels {
namespace {

/// Each compiler has its own words for a target that it does not know.
Result<> checkTargetExists(const Target& target, const Problems& diagnostics, const Toolbox& tools)
{
    if (std::ranges::any_of(diagnostics, [](const Problem& each) { return each.location.line > 0; })) {
        return {};
    }
    KS_TRY(offered, compilerOf(target.vendor).targets(tools));
    if (std::ranges::count(offered, target.name) > 0) {
        return {};
    }
    // Intel's names share no prefix, so any word is tried as one of them.
    if (target.vendor == Vendor::Intel) {
        return fail(ErrorKind::Usage,
            Text::tr("there is no target %1. Usual ones are %2; \"isa --targets\" lists all.", target.name,
                joined(usualTargets(), ", ", targetLabel)));
    }
    return fail(ErrorKind::Usage,
        Text::tr("there is no target %1. The compiler for %2 has %3; \"isa --targets\" lists all.", target.name,
            vendorName(target.vendor), joined(offered, ", ")));
}

void addNotes(Problems& diagnostics, const OfflineBuild& build, const Target& target)
{
    if (!build.droppedOptions.empty()) {
        diagnostics.push_back({Severity::Note,
            Text::tr("these options are left out for %1: %2", target.name, joined(build.droppedOptions, " "))});
    }
    if (build.code && build.code->kernels.empty()) {
        diagnostics.push_back({Severity::Warning,
            Text::tr("it has no kernel for %1; an #if on an extension or a define may hide them", target.name)});
    }
    const bool lacksFunction = contains(build.log, "Unresolved extern function")
        || contains(build.log, "undefined symbol") || contains(build.log, "undefined hidden symbol");
    if (!build.code && lacksFunction) {
        diagnostics.push_back({Severity::Note,
            target.vendor == Vendor::Amd
                ? Text::tr("if that is a built-in function, libclc lacks it for %1. Set ROCM_PATH to use ROCm's own.",
                      target.name)
                : Text::tr("if that is a built-in function, libclc lacks it for %1, and a driver may well have it",
                      target.name)});
    }
}

} // namespace

OfflineCompiler compilerOf(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Amd: return amdCompiler();
    case Vendor::Intel: return intelCompiler();
    case Vendor::Nvidia: break;
    }
    return nvidiaCompiler();
}

void placeInUsersFiles(MachineCode& code, const SourceMap& map)
{
    for (KernelCode& kernel : code.kernels) {
        for (Instruction& instruction : kernel.instructions) {
            for (SourceLocation* location : {&instruction.location, &instruction.caller}) {
                if (location->line > 0) {
                    *location = map.locationOf(location->path.utf8(), location->line, 0);
                }
            }
        }
    }
}

Result<TargetBuild> buildForTarget(const AssembledProgram& program, const Target& target, Listing listing,
    std::chrono::milliseconds limit, const Task& task)
{
    if (trimmed(program.source.text).empty()) {
        return TargetBuild{
            {.diagnostics = {{Severity::Error, Text::tr("the source is empty"), {program.map.spans.back().path}}}}};
    }
    task.report({Text::tr("Building for %1", target.name)});
    const auto start = std::chrono::steady_clock::now();
    KS_TRY(tools, Toolbox::open(limit, task));
    KS_CHECK(tools.writeProgram(program.source));
    KS_TRY(build, compilerOf(target.vendor).compile(program.source, target, listing, tools));

    TargetBuild result{.compilation = {.diagnostics = parseBuildLog(build.log, program.map)}};
    Compilation& compilation = result.compilation;
    if (!build.code) {
        KS_CHECK(checkTargetExists(target, compilation.diagnostics, tools));
        if (!hasErrors(compilation.diagnostics)) {
            compilation.diagnostics.push_back(asProblem(buildError({}, build.log)));
        }
    }
    addNotes(compilation.diagnostics, build, target);
    if (build.code) {
        placeInUsersFiles(*build.code, program.map);
        compilation.built = true;
        compilation.buildNs =
            static_cast<std::uint64_t>(std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count());
        compilation.compiler = build.code->compiler;
        std::ranges::transform(build.code->kernels, std::back_inserter(compilation.kernels), &KernelCode::name);
    }
    compilation.target = target.name;
    result.code = std::move(build.code);
    result.binary = std::move(build.binary);
    return result;
}

} // namespace ks::kernels
