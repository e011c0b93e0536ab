#pragma once

#include "app/cli/command.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/device/device_session.h"

namespace ks::cli {

/// `--as KIND`.
class KindOption {
public:
    Option option();
    Result<std::optional<artifacts::ArtifactKind>> kind() const;

private:
    std::optional<std::string> m_name;
};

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
    /// `own` and those that `overrides` reads.
    std::vector<Option> withOverrides(std::vector<Option> own);
    /// Only those that `device` reads.
    std::vector<Option> deviceOptions();
    Option remoteOption();
    Option workspaceOption();

    Result<kernels::DeviceOptions> device() const;
    Result<kernels::Overrides> overrides() const;
    /// The same, with the edited launches apart, from one reading of the workspace.
    Result<GivenOverrides> givenOverrides() const;
    Result<kernels::PlannedLaunch> plan(const Path& launch) const;
    bool hasTimeout() const { return m_timeout.has_value(); }
    /// The workspace and the override files.
    std::vector<Path> namedFiles() const;
    /// Those, and all that the launch reads.
    std::vector<Path> inputsWith(const Path& launch) const;

private:
    std::string m_device;
    std::optional<std::string> m_host;
    std::optional<double> m_timeout;
    std::vector<std::string> m_overrides;
    std::string m_variable;
    std::optional<std::string> m_workspace;
};

/// The flags of the commands that build a bare source.
class CompilerOptions {
public:
    std::vector<Option> after(std::vector<Option> own);

    /// The log's, then the user's own.
    Result<std::string> options(const Path& source, const kernels::Overrides& overrides, Console& console) const;
    const std::vector<std::string>& includeFolders() const { return m_folders; }
    const std::string& kernel() const { return m_kernel; }

private:
    std::string m_options;
    std::vector<std::string> m_folders;
    std::string m_kernel;
    std::optional<std::string> m_log;
    std::optional<std::int64_t> m_logLine;
};

/// From 1 to `most`.
Result<std::optional<std::uint64_t>> countOf(const char* flag, std::optional<std::int64_t> given, std::uint64_t most);
Result<std::optional<std::chrono::milliseconds>> durationOf(const char* flag, std::optional<double> seconds);

/// As checkOutput, and makes its folder.
Result<> prepareOutput(const Path& path, documents::OutputKind kind, const std::vector<Path>& inputs);

/// Shows the compiler's warnings, and the errors after the first, which the command's own error holds.
void showDiagnostics(Console& console, Problems diagnostics);

} // namespace ks::cli
