#pragma once

#include "core/kernels/device/compilation.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/isa/target.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Compile a program for a device or a target, and launch nothing.
struct BuildRequest {
    ProgramSpec program;
    DeviceOptions device;
    /// With it, only the time limit of `device` counts.
    std::optional<Target> target;
};

Result<Compilation> buildProgram(const BuildRequest& request, const Task& task);
present::Report report(const Compilation& compilation);
text::JsonOut toJson(const Compilation& compilation);
present::CommandLine commandLine(const BuildRequest& request);

/// The headers that the program includes, which no output may replace. Empty if it cannot be read.
std::vector<Path> includedHeadersOf(const ProgramSpec& program);
text::JsonOut diagnosticsJson(const Problems& diagnostics);
/// The command with the program as its operand, and its options and overrides.
present::CommandLine commandOnProgram(std::string name, const ProgramSpec& program);
/// Adds --options, and -I for each folder of headers. A relative -I in the options starts at `base`.
void addCompilerOptions(
    present::CommandLine& command, const std::string& options, std::vector<Path> includeFolders, const Path& base);

} // namespace ks::kernels
