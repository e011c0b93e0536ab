#include "core/kernels/launch/launch_source.h"

#include "core/kernels/sources/onednn_variable.h"

namespace ks::kernels {

void addOverrideOptions(present::CommandLine& command, const Overrides& overrides)
{
    for (const auto& [kernel, file] : overrides.byKernel) {
        command.option("--override", kernel + "=" + file.utf8());
    }
    std::vector<VariableEntry> entries;
    entries.reserve(overrides.ifPresent.size());
    for (const auto& [kernel, file] : overrides.ifPresent) {
        entries.push_back({kernel, file.utf8()});
    }
    command.option("--overrides", overrideVariableOf(entries));
    for (const auto& [name, value] : overrides.defines) {
        command.option("-D", std::string(name).append("=").append(value));
    }
}

void addReferenceOption(present::CommandLine& command, const std::optional<PythonFunction>& reference)
{
    if (reference) {
        command.option("--reference", reference->text());
    }
}

present::CommandLine commandOnLaunch(std::string name, const LaunchSource& launch)
{
    present::CommandLine command(std::move(name));
    command.file(launch.file);
    addOverrideOptions(command, launch.overrides);
    addReferenceOption(command, launch.reference);
    return command;
}

} // namespace ks::kernels
