#pragma once

#include "core/profile/profiler.h"
#include "core/report/report.h"

namespace ks {

/// What the kernel page asks of a device. It is copied to the job's thread.
struct LaunchOrder {
    enum class Goal : std::uint8_t { Draft, ShowPlan, Run, Check, QuickCheck, Profile, History, Peaks, Tune };

    Goal goal = Goal::Run;
    Path launch;
    /// Set when there is no launch yet, and one is to be drafted from this source.
    Path draftFrom;
    std::string kernel;
    Edits edits;
    DeviceOptions device;
    ProfileOptions timing;
    /// Where a run writes its buffers, if anywhere.
    Path saveFolder;
};

/// As much as was done before any error.
struct LaunchOutcome {
    std::optional<std::string> draft;
    Problems diagnostics;
    std::optional<Report> report;
    /// What the kernel printed.
    std::string output;
    std::optional<Profile> profile;
    std::vector<Path> written;
    std::optional<Error> error;
};

/// Tune only drafts: the search has a page of its own.
LaunchOutcome carryOut(LaunchOrder order, const Task& task);

/// What can be said of a launch without a device.
struct LaunchSurvey {
    std::vector<Path> sources;
    std::vector<Path> headers;
    Result<Report> plan;
};

LaunchSurvey surveyLaunch(const Path& launch, const Edits& edits);

} // namespace ks
