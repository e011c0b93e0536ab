#pragma once

#include "core/profile/profiler.h"
#include "core/report/report.h"

namespace ks {

/// What the kernel page asks of a device. It is copied to the job's thread.
struct LaunchOrder {
    enum class Goal : std::uint8_t { Draft, Run, Profile };

    Goal goal = Goal::Run;
    Path launch;
    /// Set when there is no launch yet, and one is to be drafted from this source.
    Path draftFrom;
    std::string kernel;
    Edits edits;
    DeviceOptions device;
    std::optional<std::uint64_t> samples;
    /// Where a run writes its buffers, if anywhere.
    Path saveFolder;
};

/// As much as was done before any error.
struct LaunchOutcome {
    std::optional<std::string> draft;
    Problems diagnostics;
    std::shared_ptr<const RunResult> run;
    std::optional<Profile> profile;
    std::optional<Error> error;
};

LaunchOutcome carryOut(LaunchOrder order, const Task& task);

/// What can be said of a launch without a device.
struct LaunchSurvey {
    std::vector<Path> sources;
    std::vector<Path> headers;
    Result<Report> plan;
};

LaunchSurvey surveyLaunch(const Path& launch, const Edits& edits);

} // namespace ks
