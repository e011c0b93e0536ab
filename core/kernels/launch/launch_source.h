#pragma once

#include "core/kernels/launch/python_reference.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/present/command_line.h"

namespace ks::kernels {

/// A launch file, and the edits and override files that are laid over it and its sources.
struct LaunchSource {
    Path file;
    Overrides overrides;
    /// It gives the outputs, in place of the launch's `expect`. The user must have asked for it to be run.
    std::optional<PythonFunction> reference;
};

/// Adds the flags that name override files and defines. Edits reach the command line only through a saved workspace.
void addOverrideOptions(present::CommandLine& command, const Overrides& overrides);
void addReferenceOption(present::CommandLine& command, const std::optional<PythonFunction>& reference);
/// The command with the launch as its operand, and its overrides.
present::CommandLine commandOnLaunch(std::string name, const LaunchSource& launch);

} // namespace ks::kernels
