#include "core/profile/profiler.h"

namespace ks {
namespace {

using namespace std::chrono_literals;

/// With the verified launch, three are discarded.
constexpr std::uint64_t warmUpLaunches = 2;
constexpr std::uint64_t mostUnaskedSamples = 20'000;

std::optional<StopReason> reasonToStop(const std::vector<Timing>& timings, std::chrono::nanoseconds elapsed)
{
    const bool enough = timings.size() >= 10 && (elapsed >= 500ms || timings.size() >= mostUnaskedSamples);
    if (enough && spreadOf(samplesOf(timings, trustedClock(timings))).precision() <= 0.02) {
        return StopReason::Precision;
    }
    if ((elapsed >= 10s && timings.size() >= 3) || timings.size() >= mostUnaskedSamples) {
        return StopReason::Budget;
    }
    return std::nullopt;
}

} // namespace

Result<Profile> profileRun(
    DeviceSession& session, const RunResult& run, std::optional<std::uint64_t> samples, const Task& task)
{
    task.report({Text::tr("Warming up")});
    for (std::uint64_t launch = 0; launch < warmUpLaunches; ++launch) {
        KS_CHECK(session.time(run.launch, 1));
    }
    const auto start = std::chrono::steady_clock::now();
    std::vector<Timing> timings;
    std::optional<StopReason> stop;
    while (!stop) {
        task.report({Text::tr("Timing"), timings.size(), samples.value_or(0)});
        KS_TRY(more, session.time(run.launch, samples.value_or(mostUnaskedSamples) - timings.size()));
        timings.insert(timings.end(), more.begin(), more.end());
        if (!samples) {
            stop = reasonToStop(timings, std::chrono::steady_clock::now() - start);
        } else if (timings.size() >= *samples) {
            stop = StopReason::Count;
        }
    }
    const Dispatch& dispatch = run.launch.dispatches.front();
    const TimeSource clock = trustedClock(timings);
    return Profile{run.launch.path, dispatch.kernel, dispatch.global, dispatch.local, run.launch.sourceDigest,
        run.device.name, run.device.driver, run.verified(), run.overran(), run.launch.buildNs, run.ran.timing.hostNs,
        clock, *stop, samplesOf(timings, clock)};
}

} // namespace ks
