#pragma once

#include "core/kernels/sources/kernel_library.h"
#include "core/present/command_line.h"

namespace ks::kernels {

/// A launch file, and the edits and override files that are laid over it and its sources.
struct LaunchSource {
    Path file;
    Overrides overrides;
};

/// Adds the flags that name override files. Edits reach the command line only through a saved workspace.
void addOverrideOptions(present::CommandLine& command, const Overrides& overrides);
/// The command with the launch as its operand, and its overrides.
present::CommandLine commandOnLaunch(std::string name, const LaunchSource& launch);

} // namespace ks::kernels
