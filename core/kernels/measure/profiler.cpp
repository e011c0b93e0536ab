#include "core/kernels/measure/profiler.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/os/sha256.h"
#include "core/os/timestamp.h"

namespace ks::kernels {
namespace {

using namespace std::chrono_literals;

/// Drivers compile and page in at the first launches, so these two and the verified one before them are not timed.
constexpr std::uint64_t warmUpLaunches = 2;
constexpr std::uint64_t mostUnaskedSamples = 20'000;

std::optional<StopReason> reasonToStop(const std::vector<std::uint64_t>& timings, std::chrono::nanoseconds elapsed)
{
    const bool enough = timings.size() >= 10 && (elapsed >= 500ms || timings.size() >= mostUnaskedSamples);
    if (enough && medianIntervalOf(timings).precision() <= 0.02) {
        return StopReason::Precision;
    }
    if ((elapsed >= 10s && timings.size() >= 3) || timings.size() >= mostUnaskedSamples) {
        return StopReason::Budget;
    }
    return std::nullopt;
}

std::string problemDigestOf(const runtime::Plan& plan)
{
    std::string all;
    for (const runtime::BufferPlan& buffer : plan.buffers) {
        runtime::Contents initial = buffer.initial;
        const auto data = std::exchange(initial.data, nullptr);
        all += std::string(tensor::nameOf(buffer.type)) + bracketed(buffer.shape) + runtime::Encoder().frame(initial);
        if (data) {
            all += os::sha256(*data);
        }
    }
    // The dispatches of one window repeat their scalars, and a tensor's own follow from the sizes.
    std::set<std::tuple<std::uint64_t, std::string, std::string>> scalars;
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        for (const runtime::Argument& argument : dispatch.arguments) {
            if (const auto* value = std::get_if<runtime::ValueArgument>(&argument.value); value && !argument.tensor) {
                scalars.emplace(dispatch.step, argument.name, value->bytes);
            }
        }
    }
    for (const auto& [step, name, bytes] : scalars) {
        all += os::sha256(bytes);
    }
    return os::sha256(all);
}

Profile profileOf(const VerifiedRun& run, runtime::Timed timed, StopReason stop, runtime::Caches caches)
{
    const StagedLaunch& launch = run.launch;
    const runtime::Dispatch& dispatch = launch.plan.dispatches.front();
    Profile profile{
        .launch = launch.path,
        .kernel = launch.kernel,
        .global = dispatch.global,
        .local = dispatch.local,
        .sourceDigest = digestOf(launch.plan.program),
        .device = run.device.model(),
        .verified = run.verified(),
        .overran = run.overran(),
        .buildNs = launch.buildNs,
        .firstLaunchNs = run.ran.timing.hostNs,
        .stop = stop,
        .samplesNs = std::move(timed.samplesNs),
        .caches = caches,
        .taken = os::timestampOfNow(),
        .options = launch.plan.program.options,
        .hostNs = static_cast<std::uint64_t>(medianIntervalOf(timed.hostNs).median),
        .resources = launch.resources,
        .workload = launch.workload,
        .problemDigest = problemDigestOf(launch.plan),
    };
    for (std::size_t index = 0; index < timed.spans.size(); ++index) {
        profile.timeline.push_back({launch.plan.dispatches.at(index).kernel, timed.spans[index]});
    }
    return profile;
}

} // namespace

Result<std::vector<std::uint64_t>> timeExactly(DeviceSession& session, const StagedLaunch& launch, std::uint64_t count)
{
    std::vector<std::uint64_t> timings;
    while (timings.size() < count) {
        KS_TRY(more, session.time(launch, count - timings.size()));
        timings.insert(timings.end(), more.samplesNs.begin(), more.samplesNs.end());
    }
    return timings;
}

Result<Profile> profileRun(
    DeviceSession& session, const VerifiedRun& run, const ProfileOptions& options, const Task& task)
{
    const std::optional<std::uint64_t>& samples = options.samples;
    task.report({Text::tr("Warming up")});
    for (std::uint64_t launch = 0; launch < warmUpLaunches; ++launch) {
        KS_CHECK(session.time(run.launch, 1, options.caches));
    }
    const auto start = std::chrono::steady_clock::now();
    runtime::Timed timed;
    std::vector<std::uint64_t>& timings = timed.samplesNs;
    std::optional<StopReason> stop;
    while (!stop) {
        task.report({Text::tr("Timing"), timings.size(), samples.value_or(0)});
        KS_TRY(more, session.time(run.launch, samples.value_or(mostUnaskedSamples) - timings.size(), options.caches));
        timings.insert(timings.end(), more.samplesNs.begin(), more.samplesNs.end());
        timed.hostNs.insert(timed.hostNs.end(), more.hostNs.begin(), more.hostNs.end());
        timed.spans = std::move(more.spans);
        if (!samples) {
            stop = reasonToStop(timings, std::chrono::steady_clock::now() - start);
        } else if (timings.size() >= *samples) {
            stop = StopReason::Count;
        }
    }
    Profile profile = profileOf(run, std::move(timed), *stop, options.caches);
    profile.cautions = session.cautions();
    return profile;
}

} // namespace ks::kernels
