#pragma once

#include "core/kernels/measure/peaks.h"
#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {

constexpr std::uint64_t maxSamples = 1'000'000;

enum class StopReason : std::uint8_t { Count, Precision, Budget };

struct TimedDispatch {
    std::string kernel;
    runtime::DispatchSpan span;

    bool operator==(const TimedDispatch&) const = default;
};

/// What a launch does, by a simulation.
struct CountedWork {
    /// Floating-point ones, and those of them in double precision.
    std::uint64_t operations = 0;
    std::uint64_t doubleOperations = 0;
    std::uint64_t askedBytes = 0;
    /// Distinct bytes. Where groups were sampled, the most that they can be.
    std::uint64_t footprintBytes = 0;
    std::string simulator;

    bool operator==(const CountedWork&) const = default;
};

/// The steady time of one launch on one device.
struct Profile {
    Path launch;
    std::string kernel;
    /// Those of the first dispatch.
    runtime::WorkSize global;
    runtime::WorkSize local;
    std::string sourceDigest;
    runtime::DeviceModel device;
    std::optional<bool> verified;
    bool overran = false;
    std::uint64_t buildNs = 0;
    std::uint64_t firstLaunchNs = 0;
    TimingCautions cautions;
    StopReason stop = StopReason::Count;
    /// In the order taken.
    std::vector<std::uint64_t> samplesNs;
    runtime::Caches caches = runtime::Caches::Hot;
    /// ISO 8601, in UTC.
    std::string taken;
    std::string options;
    /// The median from enqueueing to finishing, by the host's clock.
    std::uint64_t hostNs = 0;
    std::vector<KernelResources> resources;
    /// Of the last launch.
    std::vector<TimedDispatch> timeline;
    std::optional<Workload> workload;
    std::optional<Peaks> peaks;
    /// Covers the buffers with their data, and the scalars. Empty where it is not known.
    std::string problemDigest;
    /// For a launch without a workload of its own.
    std::optional<CountedWork> counted;
    /// It is not saved.
    Text whyUncounted;

    bool operator==(const Profile&) const = default;
};

struct ProfileOptions {
    /// Without it, timing stops at ±2% or after 10 seconds.
    std::optional<std::uint64_t> samples;
    runtime::Caches caches = runtime::Caches::Hot;
};

/// Warms up the launch of a run, and times it.
Result<Profile> profileRun(
    DeviceSession& session, const VerifiedRun& run, const ProfileOptions& options, const Task& task);

/// `count` samples with hot caches.
Result<std::vector<std::uint64_t>> timeExactly(DeviceSession& session, const StagedLaunch& launch, std::uint64_t count);

} // namespace ks::kernels
