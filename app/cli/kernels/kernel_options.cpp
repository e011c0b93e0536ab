#include "app/cli/kernels/kernel_options.h"

#include "core/base/strings.h"
#include "core/kernels/launch/define_value.h"
#include "core/kernels/launch/launch_inputs.h"
#include "core/kernels/sources/onednn_variable.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/os/remote/fetch_scope.h"
#include "core/os/remote/remote_files.h"
#include "core/workspace/workspace.h"

namespace ks::cli {

Option KernelOptions::deviceOption()
{
    return {"--device", &m_device,
        Text::tr("An index, or a part of a name. Default: the first GPU, else the first device")};
}

std::vector<Option> KernelOptions::deviceOptions()
{
    std::vector<Option> options{deviceOption(),
        {"--timeout", &m_timeout,
            Text::tr(
                "Seconds for one launch, not counting its build. Default: %1", kernels::defaultLaunchTimeout.count())}};
    std::ranges::move(remoteOptions(), std::back_inserter(options));
    return options;
}

std::vector<Option> KernelOptions::remoteOptions()
{
    return {{"--remote", &m_host, Text::tr("Use the devices of this host, through ssh")},
        {"--remote-prefix", &m_prefix,
            Text::tr("Shell text to put before the worker there, such as 'module load cuda && srun --gres=gpu:1'")},
        {"--remote-env", &m_settings, Text::tr("NAME=VALUE: a variable for the worker there")}};
}

std::vector<Option> KernelOptions::after(std::vector<Option> own)
{
    own.push_back({"-D,--define", &m_defines, Text::tr("NAME=VALUE: set a define, for sizes and code alike")});
    std::ranges::move(deviceOptions(), std::back_inserter(own));
    return withOverrides(std::move(own));
}

std::vector<Option> KernelOptions::withReference(std::vector<Option> own)
{
    own.insert(own.end(),
        {{"--reference", &m_reference,
             Text::tr("FILE.py:FUNCTION: run this NumPy function, and expect what it returns")},
            {"--run-reference", &m_runsReference, Text::tr("The same with the function that the launch names")}});
    return after(std::move(own));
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

Result<kernels::DeviceOptions> KernelOptions::device(bool hasOtherHosts) const
{
    kernels::DeviceOptions options{.device = m_device, .timeout = m_timeout.value_or(kernels::defaultLaunchTimeout)};
    if (m_host) {
        KS_SET(options.host, remoteHost(*m_host));
    } else if (!hasOtherHosts && (!m_prefix.empty() || !m_settings.empty())) {
        return fail(ErrorKind::Usage, Text::tr("--remote-prefix and --remote-env need --remote"));
    }
    return options;
}

Result<kernels::Host> KernelOptions::remoteHost(const std::string& name) const
{
    return kernels::remoteHost(name, m_prefix, m_settings);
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
        KS_SET(overrides.byKernel[each.substr(0, equals)],
            os::reachRemote(each.substr(equals + 1), os::FetchScope::current().value_or(Task())));
    }
    for (const auto& [kernel, path] : kernels::parseOverrideVariable(m_variable)) {
        if (path.size() == 1 && contains(m_variable, "," + path + ":") && !os::exists(path)) {
            return fail(ErrorKind::Usage,
                Text::tr("--overrides ends a path at its colon, as oneDNN does; with a drive letter, use --override "
                         "NAME=PATH"));
        }
        overrides.ifPresent[kernel] = path;
    }
    for (const std::string& each : m_defines) {
        KS_TRY(define, kernels::parseDefine(each));
        overrides.defines[define.first] = define.second;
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
    std::vector<Path> files;
    if (m_workspace) {
        files.push_back(*m_workspace);
    }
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

Result<kernels::LaunchSource> KernelOptions::launch(const Path& file) const
{
    KS_TRY(given, overrides());
    KS_TRY(function, reference(file, given.edits));
    return kernels::LaunchSource{file, std::move(given), std::move(function)};
}

Result<std::optional<kernels::PythonFunction>> KernelOptions::reference(
    const Path& launch, const kernels::Edits& edits) const
{
    if (m_reference) {
        auto function = kernels::pythonFunctionNamed(*m_reference, {});
        if (!function) {
            return fail(ErrorKind::Usage, Text::tr("--reference takes FILE.py:FUNCTION, not %1", *m_reference));
        }
        return function;
    }
    if (!m_runsReference) {
        return std::nullopt;
    }
    KS_TRY(file, kernels::readLaunchFile(launch, edits));
    if (!file.reference) {
        return fail(ErrorKind::Usage, Text::tr("names no reference; give one with --reference"), {launch});
    }
    return file.reference;
}

Result<kernels::AbRequest> KernelOptions::sides(const Path& launch) const
{
    KS_TRY(options, device());
    KS_TRY(given, givenOverrides());
    KS_TRY(function, reference(launch, given.all.edits));
    return kernels::AbRequest{.launch = {launch, std::move(given.all), std::move(function)},
        .editedLaunches = std::move(given.launches),
        .originalLaunches = std::move(given.originalLaunches),
        .device = std::move(options)};
}

Result<std::optional<kernels::Target>> targetIfNamed(const std::optional<std::string>& name)
{
    if (!name) {
        return std::nullopt;
    }
    return kernels::targetNamed(*name);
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
