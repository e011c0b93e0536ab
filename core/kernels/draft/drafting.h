#pragma once

#include "core/kernels/device/device_options.h"
#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/draft/sizing.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/present/command_line.h"
#include "core/present/report.h"

namespace ks::kernels {

/// The part of a draft that does not come from the kernel, as the launch file will spell it.
struct DraftOrigin {
    std::string source;
    std::string options;
    std::vector<std::string> includeFolders;
};

/// A wild guess can reset a GPU, so trials run on a CPU device unless the user asks.
enum class Trials : std::uint8_t { OnCpu, OnChosenDevice, None };

/// Build a source, read one of its kernels, and find a launch for it by trying.
struct DraftRequest {
    /// Where the launch file will lie. The paths of `origin` start there.
    Path folder;
    DraftOrigin origin;
    /// Empty for the source's only kernel.
    std::string kernel;
    Overrides overrides;
    DeviceOptions device;
    Trials trials = Trials::OnCpu;
};

struct DraftTrials {
    std::string device;
    std::uint64_t launches = 0;
    /// Of the launch as it is drafted.
    GuessOutcome outcome;
    Bounds bounds = Bounds::Unknown;
    Text whyUnknown;
    bool followsSize = false;
};

struct DraftResult {
    std::string launchText;
    /// Those that the source needs, and that nothing gave.
    Defines guessedMacros;
    /// Of a composite launch, only the kernel's name.
    LaunchGuess guess;
    /// The user's own size. The launch has it in place of the guess's, at which the trials ran.
    std::optional<std::string> givenSize;
    std::optional<DraftTrials> trials;
    Text whyUntried;
    /// Trials::OnChosenDevice would have tried it.
    bool lacksCpu = false;
};

Result<DraftResult> draftFromSource(const DraftRequest& request, const Task& task, JobDiagnostics& diagnostics);
/// What was guessed, and how much the launch writes.
present::Report report(const DraftResult& result);
present::CommandLine commandLine(const DraftRequest& request);

} // namespace ks::kernels
