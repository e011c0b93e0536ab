#pragma once

#include "app/cli/command.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/ab/ab.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/isa/target.h"
#include "core/kernels/launch/launch_source.h"

#include <nlohmann/json.hpp>

namespace ks::cli {

struct GivenOverrides {
    kernels::Overrides all;
    /// The workspace's, without its overrides.
    kernels::Edits launches;
    /// Those with which the workspace's original sources run, in place of the files.
    kernels::Edits originalLaunches;
};

/// The flags of every command that builds a kernel.
class KernelOptions {
public:
    /// `own` and these.
    std::vector<Option> after(std::vector<Option> own);
    /// The same, for a command that verifies outputs.
    std::vector<Option> withReference(std::vector<Option> own);
    /// `own` and those that `overrides` reads.
    std::vector<Option> withOverrides(std::vector<Option> own);
    Option deviceOption();
    /// All that `device` reads.
    std::vector<Option> deviceOptions();
    std::vector<Option> remoteOptions();
    Option workspaceOption();

    /// `hasOtherHosts` says that the prefix and the variables have a use without --remote.
    Result<kernels::DeviceOptions> device(bool hasOtherHosts = false) const;
    /// With the prefix and the variables.
    Result<kernels::Host> remoteHost(const std::string& name) const;
    Result<kernels::Overrides> overrides() const;
    /// The same, with the edited launches apart, from one reading of the workspace.
    Result<GivenOverrides> givenOverrides() const;
    Result<kernels::LaunchSource> launch(const Path& file) const;
    /// The one that the flags ask for.
    Result<std::optional<kernels::PythonFunction>> reference(const Path& launch, const kernels::Edits& edits) const;
    /// The launch with its overrides, against the same without them.
    Result<kernels::AbRequest> sides(const Path& launch) const;
    bool hasTimeout() const { return m_timeout.has_value(); }
    /// The workspace and the override files.
    std::vector<Path> namedFiles() const;
    /// Those, and all that the launch reads.
    std::vector<Path> inputsWith(const Path& launch) const;

private:
    std::string m_device;
    std::optional<std::string> m_host;
    std::string m_prefix;
    std::vector<std::string> m_settings;
    std::optional<std::chrono::milliseconds> m_timeout;
    std::vector<std::string> m_overrides;
    std::string m_variable;
    std::optional<Path> m_workspace;
    std::vector<std::string> m_defines;
    std::optional<std::string> m_reference;
    bool m_runsReference = false;
};

Result<std::optional<kernels::Target>> targetIfNamed(const std::optional<std::string>& name);

/// As checkOutput, and makes its folder.
Result<> prepareOutput(const Path& path, documents::OutputKind kind, const std::vector<Path>& inputs);

/// Shows the compiler's warnings, and the errors after the first, which the command's own error holds.
void showDiagnostics(Console& console, Problems diagnostics);

/// Prints a job's result as JSON or as its report.
template <class JobResult>
Result<> printResult(Console& console, const JobResult& result, std::size_t shownTables = 1)
{
    if (console.wantsJson()) {
        console.json(toJson(result));
        return {};
    }
    return console.show(report(result), shownTables);
}

} // namespace ks::cli
