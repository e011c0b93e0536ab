#pragma once

#include "app/cli/command.h"
#include "core/profile/device_session.h"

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

    Result<DeviceOptions> device() const;
    Result<Overrides> overrides() const;
    Result<PlannedLaunch> plan(const Path& launch) const;

private:
    std::string m_device;
    std::optional<double> m_timeout;
    std::vector<std::string> m_overrides;
    std::optional<std::string> m_workspace;
};

/// Shows the compiler's warnings, and the errors after the first, which the command's own error holds.
void showDiagnostics(Console& console, const DeviceSession& session);

} // namespace ks::cli
