#pragma once

#include "app/cli/command.h"
#include "core/profile/device_session.h"
#include "core/workspace/document_kind.h"

namespace ks::cli {

/// `--as KIND`.
class KindOption {
public:
    Option option();
    Result<std::optional<ArtifactKind>> kind() const;

private:
    std::optional<std::string> m_name;
};

/// The flags of every command that builds a kernel.
class KernelOptions {
public:
    /// `own` and these.
    std::vector<Option> after(std::vector<Option> own);
    /// Only those that `device` reads.
    std::vector<Option> deviceOptions();
    Option workspaceOption();

    Result<DeviceOptions> device() const;
    Result<Overrides> overrides() const;
    Result<PlannedLaunch> plan(const Path& launch) const;

private:
    std::string m_device;
    std::optional<double> m_timeout;
    std::vector<std::string> m_overrides;
    std::optional<std::string> m_workspace;
};

/// From 1 to `most`.
Result<std::optional<std::uint64_t>> countOf(const char* flag, std::optional<std::int64_t> given, std::uint64_t most);
Result<std::optional<std::chrono::milliseconds>> durationOf(const char* flag, std::optional<double> seconds);

/// Makes its folder, and refuses to write over a file of another kind. Call it before work that would be lost.
Result<> prepareOutput(const Path& path, DocumentKind kind, const Text& kindName);

/// Shows the compiler's warnings, and the errors after the first, which the command's own error holds.
void showDiagnostics(Console& console, const DeviceSession& session);

} // namespace ks::cli
