#include "core/kernels/device/build.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/isa/offline_build.h"
#include "core/kernels/launch/launch_source.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

Result<Compilation> buildProgram(const BuildRequest& request, const Task& task)
{
    KS_TRY(program, programOf(request.program));
    if (request.target) {
        KS_TRY(build, buildForTarget(program, *request.target, Listing::No, request.device.buildLimit, task));
        return std::move(build.compilation);
    }
    KS_TRY(session, DeviceSession::open(request.device, task));
    return compile(session, program);
}

present::Report report(const Compilation& compilation)
{
    present::Report shown{Text::tr("It does not build"), Severity::Error};
    if (compilation.succeeded()) {
        shown = {Text::tr("It builds, in %1", present::durationText(static_cast<double>(compilation.buildNs))),
            Severity::Success};
        present::addIfKnown(shown.facts, Text::tr("Kernels"), joined(compilation.kernels, ", "));
    }
    present::addIfKnown(shown.facts, Text::tr("Target"), compilation.target);
    present::addIfKnown(shown.facts, Text::tr("Compiler"), compilation.compiler);
    shown.problems = compilation.diagnostics;
    return shown;
}

text::JsonOut toJson(const Compilation& compilation)
{
    text::JsonOut json = diagnosticsJson(compilation.diagnostics);
    json.update({{"kernels", compilation.kernels}, {"build_ns", compilation.buildNs}});
    if (!compilation.target.empty()) {
        json.update({{"target", compilation.target}, {"compiler", compilation.compiler}});
    }
    return json;
}

present::CommandLine commandOnProgram(std::string name, const ProgramSpec& program)
{
    present::CommandLine command(std::move(name));
    command.file(program.launch.empty() ? program.source : program.launch);
    addCompilerOptions(command, program.options, program.includeFolders, program.folder);
    addOverrideOptions(command, program.overrides);
    return command;
}

present::CommandLine commandLine(const BuildRequest& request)
{
    present::CommandLine command = commandOnProgram("build", request.program);
    // This command launches nothing, so its --timeout limits the build.
    DeviceOptions device = request.device;
    device.timeout = defaultLaunchTimeout;
    if (request.target) {
        command.option("--target", request.target->name);
    } else {
        addDeviceOptions(command, device);
    }
    if (device.buildLimit != buildTimeout) {
        command.option("--timeout", shortest(std::chrono::duration<double>(device.buildLimit).count()));
    }
    return command;
}

std::vector<Path> includedHeadersOf(const ProgramSpec& program)
{
    std::vector<Path> headers;
    if (const auto assembled = programOf(program)) {
        for (const auto& [name, header] : assembled->map.headers) {
            headers.push_back(header);
        }
    }
    return headers;
}

text::JsonOut diagnosticsJson(const Problems& diagnostics)
{
    text::JsonOut list = text::JsonOut::array();
    for (const auto& [severity, message, location] : diagnostics) {
        list.push_back({{"file", location.path}, {"line", location.line}, {"column", location.column},
            {"severity", nameOf(severity)}, {"message", message.english()}});
    }
    return {{"diagnostics", std::move(list)}};
}

void addCompilerOptions(
    present::CommandLine& command, const std::string& options, std::vector<Path> includeFolders, const Path& base)
{
    // The command may be run in any folder, so each -I is joined to its base here.
    const std::string others = runtime::takeIncludeFolders(options, base, includeFolders);
    command.flag("--options=" + others, !others.empty());
    for (const Path& folder : includeFolders) {
        command.fileOption("-I", folder);
    }
}

} // namespace ks::kernels
