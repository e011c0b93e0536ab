#pragma once

#include "core/kernels/capture/capture.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/present/command_line.h"

namespace ks::kernels {

constexpr int maxCaptureBudgetMiB = 1'000'000'000;

struct CaptureRequest {
    Path folder;
    std::vector<std::string> command;
    /// Empty for the current one.
    Path workingFolder;
    /// `settings.overrides` is ignored, and worked out from `overrides`.
    runtime::LayerSettings settings;
    Overrides overrides;
    /// Keeps what the program prints in the capture, in place of the terminal.
    bool keepsOutput = false;
    /// Ends the program; what it has done so far is unpacked.
    std::stop_token stopProgram;
};

/// The command that a form's two fields give. The program's field may hold a path with spaces, or a whole command line.
Result<std::vector<std::string>> typedCommand(
    const std::string& program, std::string_view arguments, const Path& workingFolder);

/// Runs the program under the capture layer, and unpacks what that has recorded. Once the program has run, a failure is
/// only a problem of the capture. An earlier capture in the folder moves into a folder below it.
Result<Capture> recordProgram(const CaptureRequest& request, const Task& task);
present::CommandLine commandLine(const CaptureRequest& request);

} // namespace ks::kernels
