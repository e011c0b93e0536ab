#include "app/cli/shared_options.h"

#include "core/base/strings.h"
#include "core/kernels/device/remote.h"
#include "core/kernels/launch/launch_inputs.h"
#include "core/kernels/sources/logged_options.h"
#include "core/kernels/sources/onednn_variable.h"
#include "core/os/output_file.h"
#include "core/workspace/workspace.h"

#include <cmath>
#include <utility>

namespace ks::cli {

Option KindOption::option()
{
    return {"--as", &m_name, Text::tr("Read named files as this kind: pack, so-store, kernel-store or om")};
}

Result<std::optional<artifacts::ArtifactKind>> KindOption::kind() const
{
    const auto kind = m_name ? artifacts::artifactKindNamed(*m_name) : std::nullopt;
    if (m_name && !kind) {
        return fail(ErrorKind::Usage, Text::tr("--as takes pack, so-store, kernel-store or om, not %1", *m_name));
    }
    return kind;
}

std::vector<Option> KernelOptions::deviceOptions()
{
    return {{"--device", &m_device,
                Text::tr("An index, or a part of a name. Default: the first GPU, else the first device")},
        {"--timeout", &m_timeout,
            Text::tr(
                "Seconds for one launch, not counting its build. Default: %1", kernels::defaultLaunchTimeout.count())},
        remoteOption()};
}

Option KernelOptions::remoteOption()
{
    return {"--remote", &m_host, Text::tr("Use the devices of this host, through ssh")};
}

std::vector<Option> KernelOptions::after(std::vector<Option> own)
{
    std::ranges::move(deviceOptions(), std::back_inserter(own));
    return withOverrides(std::move(own));
}

std::vector<Option> KernelOptions::withOverrides(std::vector<Option> own)
{
    own.insert(own.end(),
        {{"--override", &m_overrides,
             Text::tr("NAME=PATH: the file replaces the source that defines the kernel NAME. In place of NAME, a "
                      "source file may be given")},
            {"--overrides", &m_variable, Text::tr("The same as oneDNN's variable has it: NAME,PATH:NAME,PATH")},
            workspaceOption()});
    return own;
}

Option KernelOptions::workspaceOption()
{
    return {"--workspace", &m_workspace, Text::tr("Use the edited sources and launches of a saved workspace")};
}

Result<kernels::DeviceOptions> KernelOptions::device() const
{
    KS_TRY(timeout, durationOf("--timeout", m_timeout));
    KS_CHECK(m_host ? kernels::checkHostName(*m_host) : Result<>());
    return kernels::DeviceOptions{
        .device = m_device, .timeout = timeout.value_or(kernels::defaultLaunchTimeout), .host = m_host.value_or("")};
}

Result<GivenOverrides> KernelOptions::givenOverrides() const
{
    kernels::Overrides overrides;
    kernels::Edits launches;
    kernels::Edits originals;
    if (m_workspace) {
        KS_TRY(file, workspace::loadWorkspace(*m_workspace));
        overrides.edits = file.workspace.edits();
        launches = std::move(file.workspace.launches);
        originals = std::move(file.workspace.originalLaunches);
    }
    for (const std::string& each : m_overrides) {
        const std::size_t equals = each.find('=');
        if (equals == std::string::npos || equals == 0 || equals + 1 == each.size()) {
            return fail(ErrorKind::Usage, Text::tr("--override takes NAME=PATH, not %1", each));
        }
        overrides.byKernel[each.substr(0, equals)] = each.substr(equals + 1);
    }
    for (const auto& [kernel, path] : kernels::parseOverrideVariable(m_variable)) {
        overrides.ifPresent[kernel] = path;
    }
    return GivenOverrides{std::move(overrides), std::move(launches), std::move(originals)};
}

Result<kernels::Overrides> KernelOptions::overrides() const
{
    KS_TRY(given, givenOverrides());
    return std::move(given.all);
}

std::vector<Path> KernelOptions::namedFiles() const
{
    std::vector<Path> files(m_workspace ? 1 : 0, m_workspace.value_or(""));
    for (const std::string& each : m_overrides) {
        files.emplace_back(each.substr(each.find('=') + 1));
    }
    std::ranges::transform(
        kernels::parseOverrideVariable(m_variable), std::back_inserter(files), &kernels::VariableEntry::path);
    return files;
}

std::vector<Path> KernelOptions::inputsWith(const Path& launch) const
{
    std::vector<Path> inputs = kernels::inputsOfLaunch(launch, overrides().value_or(kernels::Overrides()));
    std::ranges::move(namedFiles(), std::back_inserter(inputs));
    return inputs;
}

std::vector<Option> CompilerOptions::after(std::vector<Option> own)
{
    own.insert(own.end(),
        {{"--options", &m_options, Text::tr("Build options")},
            {"-I,--include", &m_folders, Text::tr("A folder of headers")},
            {"--kernel", &m_kernel, Text::tr("Needed when the source has several")},
            {"--log", &m_log, Text::tr("Take the build options from this oneDNN verbose log")},
            {"--log-line", &m_logLine, Text::tr("The line of the build to take. Default: the kernel's first")}});
    return own;
}

Result<std::string> CompilerOptions::options(
    const Path& source, const kernels::Overrides& overrides, Console& console) const
{
    if (!m_log) {
        return m_options;
    }
    KS_TRY(text, kernels::readSource(source, overrides.edits));
    KS_TRY(builds,
        kernels::readLoggedBuilds(
            *m_log, m_kernel.empty() ? kernels::kernelsDefinedIn(text) : std::vector{m_kernel}, console.task()));
    const std::string lines = joined(std::span(builds).first(std::min<std::size_t>(builds.size(), 20)), ", ",
        [](const kernels::LoggedBuild& build) { return std::to_string(build.line); });
    const auto chosen = m_logLine
        ? std::ranges::find(builds, static_cast<std::uint64_t>(*m_logLine), &kernels::LoggedBuild::line)
        : builds.begin();
    if (chosen == builds.end()) {
        return fail(ErrorKind::Usage, Text::tr("--log-line takes one of %1", lines), {*m_log});
    }
    if (builds.size() > 1 && !m_logLine) {
        console.warn({{Severity::Note,
            Text::tr("has %1 different builds of this kernel; the first is used, and --log-line chooses among %2",
                builds.size(), lines),
            {*m_log}}});
    }
    return std::string(trimmed(chosen->options + " " + m_options));
}

Result<kernels::PlannedLaunch> KernelOptions::plan(const Path& launch) const
{
    KS_TRY(given, overrides());
    return kernels::planLaunch(launch, given);
}

Result<std::optional<std::uint64_t>> countOf(const char* flag, std::optional<std::int64_t> given, std::uint64_t most)
{
    if (given && (*given < 1 || std::cmp_greater(*given, most))) {
        return fail(ErrorKind::Usage, Text::tr("%1 takes a number from 1 to %2", flag, most));
    }
    return std::optional<std::uint64_t>(given);
}

Result<std::optional<std::chrono::milliseconds>> durationOf(const char* flag, std::optional<double> seconds)
{
    if (!seconds) {
        return std::nullopt;
    }
    if (std::isnan(*seconds) || *seconds <= 0 || *seconds > 1e7) {
        return fail(ErrorKind::Usage, Text::tr("%1 takes a number of seconds above 0, up to 10000000", flag));
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(*seconds));
}

Result<> prepareOutput(const Path& path, documents::OutputKind kind, const std::vector<Path>& inputs)
{
    KS_CHECK(documents::checkOutput(path, kind, inputs));
    return os::makeFolder(os::resolvedPath(path).parent());
}

void showDiagnostics(Console& console, Problems diagnostics)
{
    if (const auto first = std::ranges::find(diagnostics, Severity::Error, &Problem::severity);
        first != diagnostics.end()) {
        diagnostics.erase(first);
    }
    console.warn(diagnostics);
}

} // namespace ks::cli
