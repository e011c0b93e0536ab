#pragma once

#include "core/kernels/device/compilation.h"
#include "core/kernels/device/device_options.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Compile a program for a device, and launch nothing.
struct BuildRequest {
    ProgramSpec program;
    DeviceOptions device;
};

Result<Compilation> buildProgram(const BuildRequest& request, const Task& task);
present::Report report(const Compilation& compilation);
text::JsonOut toJson(const Compilation& compilation);
present::CommandLine commandLine(const BuildRequest& request);

/// The headers that the program includes, which no output may replace. Empty if it cannot be read.
std::vector<Path> includedHeadersOf(const ProgramSpec& program);
text::JsonOut diagnosticsJson(const Problems& diagnostics);
/// Adds --options, and -I for each folder of headers. A relative -I in the options starts at `base`.
void addCompilerOptions(
    present::CommandLine& command, const std::string& options, std::vector<Path> includeFolders, const Path& base);

} // namespace ks::kernels
