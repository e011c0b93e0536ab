#include "core/kernels/device/compilation.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/sources/wrapped_source.h"

#include <algorithm>

namespace ks::kernels {

Result<ProgramParts> partsOf(const ProgramSpec& spec)
{
    if (spec.launch.empty()) {
        std::vector<Path> folders = spec.includeFolders;
        std::string options = runtime::takeIncludeFolders(spec.options, spec.folder, folders);
        KS_TRY(library, loadLibrary(withCompanions(spec.source, spec.overrides.edits), folders, {}, spec.overrides));
        return ProgramParts{std::move(library), spec.overrides.defines, std::move(options), spec.source};
    }
    KS_TRY(launch, readLaunchFile(spec.launch, spec.overrides.edits));
    const std::string options = runtime::takeIncludeFolders(spec.options, spec.folder, launch.includeFolders);
    launch.includeFolders.insert(launch.includeFolders.end(), spec.includeFolders.begin(), spec.includeFolders.end());
    KS_TRY(library, loadSources(launch, spec.overrides));
    setDefines(launch, spec.overrides.defines);
    const TuneSpec tune = launch.tune.value_or(TuneSpec());
    for (const auto& [name, values] : tune.defines) {
        launch.defines.emplace(name, values.front());
    }
    return ProgramParts{std::move(library), launch.defines,
        options.empty() ? launch.options : launch.options + " " + options, launch.path};
}

Result<AssembledProgram> programOf(const ProgramSpec& spec)
{
    KS_TRY(parts, partsOf(spec));
    return assembleProgram(parts.library, parts.defines, std::move(parts.options), parts.origin);
}

Result<Compilation> compile(DeviceSession& session, const AssembledProgram& program)
{
    const auto built = session.build(program.source, program.map);
    if (!built && built.error().kind != ErrorKind::Build) {
        return Failure(built.error());
    }
    Compilation compilation{.diagnostics = session.diagnostics()};
    if (built) {
        compilation.built = true;
        compilation.program = built->program;
        compilation.buildNs = built->buildNs;
        std::ranges::transform(built->kernels, std::back_inserter(compilation.kernels), &runtime::KernelInfo::name);
    } else if (!hasErrors(compilation.diagnostics)) {
        compilation.diagnostics.push_back(asProblem(built.error()));
    }
    return compilation;
}

} // namespace ks::kernels
