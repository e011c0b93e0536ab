#pragma once

#include "core/kernels/device/compilation.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/verify/input_check.h"
#include "core/present/report.h"

namespace ks::kernels {

/// One thing to do with a launch. It holds values only, so that another thread can carry it out.
struct LaunchOrder {
    enum class Goal : std::uint8_t {
        Draft,
        ShowPlan,
        Preprocess,
        Binary,
        Run,
        Ab,
        Check,
        QuickCheck,
        Profile,
        History,
        Peaks,
        Tune
    };

    Goal goal = Goal::Run;
    /// It is drafted if the program has none.
    Path launch;
    BuildOrder program;
    /// As the workspace has them.
    Edits originalLaunches;
    std::string kernel;
    DeviceOptions device;
    ProfileOptions timing;
    /// The folder for a run's buffers, or the file for a binary, if any.
    Path saveTo;
    Perturbing perturbing = Perturbing::Yes;
};

/// As much as was done before any error.
struct LaunchOutcome {
    std::optional<std::string> draft;
    Problems diagnostics;
    std::optional<present::Report> report;
    /// What the kernel printed.
    std::string output;
    /// The preprocessed text, or the binary.
    std::string listing;
    /// Whether the diagnostics include a build's.
    bool built = false;
    std::optional<Profile> profile;
    std::vector<Path> written;
    /// The error is of writing a file.
    bool savingFailed = false;
    /// Those with which it passes, if it has failed by rounding alone.
    Tolerances tolerancesNeeded;
    /// In an A/B, the original has a launch of its own.
    bool launchesDiffer = false;
    /// Of the launch and the sources that the result is of. Empty for a result that is of neither.
    std::string textsDigest;
    std::optional<Error> error;
};

/// Tune only drafts: the search is tuneLaunch's.
LaunchOutcome carryOut(LaunchOrder order, const Task& task);

present::Report launchFailureReport(const Error& error);

/// What can be said of a launch without a device.
struct LaunchSurvey {
    std::vector<Path> sources;
    std::vector<Path> headers;
    /// Of the order's own source.
    std::vector<std::string> kernels;
    Result<present::Report> plan;
    /// As an outcome has it.
    std::string textsDigest;
};

LaunchSurvey surveyOf(const BuildOrder& order);

} // namespace ks::kernels
