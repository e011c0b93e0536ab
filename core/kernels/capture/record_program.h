#pragma once

#include "core/kernels/capture/capture.h"
#include "core/kernels/capture/live_changes.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/present/command_line.h"

namespace ks::kernels {

constexpr int maxCaptureBudgetMiB = 1'000'000'000;

struct CaptureRequest {
    Path folder;
    std::vector<std::string> command;
    /// Empty for the current one.
    Path workingFolder;
    /// Its overrides and size rules are ignored, and worked out from `changes`.
    runtime::LayerSettings settings;
    WantedChanges changes;
    /// Those whose own logs are recorded too.
    Frameworks frameworks;
    /// Set for the program, on top of ours.
    Variables environment;
    /// An earlier capture, to hold this one against.
    Path baseline;
    /// Keeps what the program prints in the capture, in place of the terminal.
    bool keepsOutput = false;
    /// Ends the program; what it has done so far is unpacked.
    std::stop_token stopProgram;
};

struct LiveCounts {
    std::uint64_t builds = 0;
    std::uint64_t launches = 0;
    std::uint64_t saved = 0;
    std::uint64_t transferredBytes = 0;
};

/// So far, of a program that is being recorded into this folder.
std::optional<LiveCounts> liveCountsIn(const Path& folder);

/// The command that a form's two fields give. The program's field may hold a path with spaces, or a whole command line.
Result<std::vector<std::string>> typedCommand(
    const std::string& program, std::string_view arguments, const Path& workingFolder);

/// Fails on Windows, which has no capture layer.
Result<> checkCanCapture();

/// Runs the program under the capture layer, and unpacks what that has recorded. Once the program has run, a failure is
/// only a problem of the capture. An earlier capture in the folder moves into a folder below it.
Result<Capture> recordProgram(const CaptureRequest& request, const Task& task);
present::CommandLine commandLine(const CaptureRequest& request);

} // namespace ks::kernels
