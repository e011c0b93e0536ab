#include "app/cli/shared_options.h"

#include "core/workspace/workspace.h"

#include <cmath>

namespace ks::cli {

Option KindOption::option()
{
    return {"--as", &m_name, Text::tr("Read named files as this kind: pack, so-store, kernel-store or om")};
}

Result<std::optional<ArtifactKind>> KindOption::kind() const
{
    const auto kind = m_name ? artifactKindNamed(*m_name) : std::nullopt;
    if (m_name && !kind) {
        return fail(ErrorKind::Usage, Text::tr("--as takes pack, so-store, kernel-store or om, not %1", *m_name));
    }
    return kind;
}

std::vector<Option> KernelOptions::after(std::vector<Option> own)
{
    own.insert(own.end(),
        {{"--device", &m_device,
             Text::tr("An index, or a part of a name. Default: the first GPU, else the first device")},
            {"--timeout", &m_timeout,
                Text::tr("Seconds for one launch, not counting its build. Default: %1", defaultLaunchTimeout.count())},
            {"--override", &m_overrides,
                Text::tr("NAME=PATH: the file replaces the source that defines the kernel NAME")},
            {"--workspace", &m_workspace, Text::tr("Use the edited sources and launches of a saved workspace")}});
    return own;
}

Result<DeviceOptions> KernelOptions::device() const
{
    DeviceOptions options{m_device};
    if (m_timeout) {
        if (std::isnan(*m_timeout) || *m_timeout <= 0 || *m_timeout > 1e7) {
            return fail(ErrorKind::Usage, Text::tr("--timeout takes a number of seconds above 0, up to 10000000"));
        }
        options.timeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(*m_timeout));
    }
    return options;
}

Result<Overrides> KernelOptions::overrides() const
{
    Overrides overrides;
    if (m_workspace) {
        KS_TRY(file, loadWorkspace(*m_workspace));
        overrides.edits = file.workspace.edits();
    }
    for (const std::string& each : m_overrides) {
        const std::size_t equals = each.find('=');
        if (equals == std::string::npos || equals == 0 || equals + 1 == each.size()) {
            return fail(ErrorKind::Usage, Text::tr("--override takes NAME=PATH, not %1", each));
        }
        overrides.byKernel[each.substr(0, equals)] = each.substr(equals + 1);
    }
    return overrides;
}

Result<PlannedLaunch> KernelOptions::plan(const Path& launch) const
{
    KS_TRY(given, overrides());
    return planLaunch(launch, given);
}

void showDiagnostics(Console& console, const DeviceSession& session)
{
    Problems diagnostics = session.diagnostics();
    if (const auto first = std::ranges::find(diagnostics, Severity::Error, &Problem::severity);
        first != diagnostics.end()) {
        diagnostics.erase(first);
    }
    console.warn(diagnostics);
}

} // namespace ks::cli
