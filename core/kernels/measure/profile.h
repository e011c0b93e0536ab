#pragma once

#include "core/kernels/device/job_diagnostics.h"
#include "core/kernels/launch/launch_source.h"
#include "core/kernels/measure/history.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Verify a launch once, warm it up, and time it.
struct ProfileRequest {
    LaunchSource launch;
    DeviceOptions device;
    ProfileOptions sampling;
    bool keepInHistory = true;
    /// Also reads the kernel's earlier profiles, to show this one among them.
    bool readsHistory = false;
    /// Whether a launch without a count of its work gets one, by a simulation.
    bool countsWork = false;
};

struct ProfileResult {
    /// The launch before the timed ones. It has read back no buffer.
    std::shared_ptr<const VerifiedRun> verification;
    Profile profile;
    /// Oldest first. Empty unless it was asked for.
    std::vector<PastProfile> history;
};

Result<ProfileResult> profileKernel(const ProfileRequest& request, const Task& task, JobDiagnostics& diagnostics);
present::Report report(const ProfileResult& result);
text::JsonOut toJson(const ProfileResult& result);
present::CommandLine commandLine(const ProfileRequest& request);

/// Show a profile that was saved. profileReport and toJson serve its result.
struct SavedProfileRequest {
    Path file;
};

Result<Profile> openProfile(const SavedProfileRequest& request, const Task& task);
present::CommandLine commandLine(const SavedProfileRequest& request);

} // namespace ks::kernels
