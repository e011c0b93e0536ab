#include "core/kernels/measure/profile.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"
#include "core/kernels/measure/roofline.h"
#include "core/present/units.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// A history also holds the kernel's other launches and sizes, whose times say nothing about an edit.
bool isBeforeAnEdit(const Profile& past, const Profile& now)
{
    return os::resolvedPath(past.launch) == os::resolvedPath(now.launch) && past.device.matches(now.device)
        && std::tie(past.problemDigest, past.caches, past.cautions.clock)
        == std::tie(now.problemDigest, now.caches, now.cautions.clock)
        && std::tie(past.sourceDigest, past.global, past.local) != std::tie(now.sourceDigest, now.global, now.local);
}

/// For orientation only: two medians taken at different times are no fair test.
void addEarlierMedian(present::Facts& facts, const Profile& profile, const std::vector<PastProfile>& history)
{
    const auto earlier = std::ranges::find_if(history.rbegin(), history.rend(),
        [&](const PastProfile& past) { return isBeforeAnEdit(past.profile, profile); });
    if (earlier != history.rend()) {
        facts.push_back({Text::tr("Before the edit"),
            Text::tr("median %1", present::durationText(medianIntervalOf(earlier->profile.samplesNs).median))});
    }
}

Result<ProfileResult> timeOnDevice(const PlannedLaunch& launch, const ProfileRequest& request, bool needsPeaks,
    const Task& task, JobDiagnostics& diagnostics)
{
    DeviceOptions device = request.device;
    device.wantsRegisters = true;
    KS_TRY(session, DeviceSession::open(device, task));
    auto outcome = runLaunch(session, launch, 0);
    diagnostics.addBuild(session.diagnostics());
    KS_TRY(run, std::move(outcome));

    ProfileResult result{.verification = std::make_shared<const VerifiedRun>(std::move(run))};
    KS_SET(result.profile, profileRun(session, *result.verification, request.sampling, task));
    if (!needsPeaks) {
        return result;
    }
    result.profile.peaks = rememberedPeaks(session.device());
    if (!result.profile.peaks) {
        // The times stand even if the device cannot measure its peaks.
        if (const auto peaks = measurePeaksIn(session, task)) {
            result.profile.peaks = *peaks;
        }
    }
    return result;
}

} // namespace

Result<ProfileResult> profileKernel(const ProfileRequest& request, const Task& task, JobDiagnostics& diagnostics)
{
    KS_TRY(planned, planLaunch(request.launch, request.device.timeout, task));
    const bool wantsCount = request.countsWork && !planned.workload;
    const Result<> canCount = wantsCount ? checkCanCountWork(task) : Result<>();
    KS_TRY(result, timeOnDevice(planned, request, planned.workload || (wantsCount && canCount), task, diagnostics));
    if (wantsCount) {
        // This comes after the timing, which it would disturb, and whose memory is free by now.
        const auto counted = canCount.and_then([&] { return countWork(planned, request.device, task); });
        if (task.stopped()) {
            return cancelled();
        }
        if (counted) {
            result.profile.counted = *counted;
        } else {
            result.profile.whyUncounted = counted.error().message;
        }
    }
    if (request.keepInHistory) {
        diagnostics.add(addToHistory(result.profile));
    }
    if (request.readsHistory) {
        result.history = historyOf(result.profile.launch, result.profile.kernel, diagnostics.problems);
    }
    return std::move(result);
}

present::Report report(const ProfileResult& result)
{
    present::Report shown = profileReport(result.profile);
    if (!result.history.empty()) {
        addEarlierMedian(shown.facts, result.profile, result.history);
        present::Report past = historyReport(result.profile.kernel, result.history);
        std::ranges::move(past.tables, std::back_inserter(shown.tables));
        std::ranges::move(past.plots, std::back_inserter(shown.plots));
    }
    return shown;
}

text::JsonOut toJson(const ProfileResult& result)
{
    return toJson(result.profile);
}

present::CommandLine commandLine(const ProfileRequest& request)
{
    present::CommandLine command = commandOnLaunch("profile", request.launch);
    addDeviceOptions(command, request.device);
    return command.number("--samples", request.sampling.samples)
        .flag("--cold", request.sampling.caches == runtime::Caches::Cold)
        .flag("--no-roofline", !request.countsWork)
        .flag("--no-history", !request.keepInHistory);
}

Result<Profile> openProfile(const SavedProfileRequest& request, const Task& /*task*/)
{
    return loadProfile(request.file);
}

present::CommandLine commandLine(const SavedProfileRequest& request)
{
    return present::CommandLine("profile").file(request.file);
}

} // namespace ks::kernels
