#pragma once

#include "core/kernels/ab/ab.h"
#include "core/kernels/measure/statistics.h"
#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

constexpr std::uint64_t maxSweepPoints = 10'000;

/// Verify and time a launch at each of several sizes.
struct SweepRequest {
    /// Where its overrides change something, the original is timed beside them.
    AbRequest sides;
    /// Every combination of their values is a point. The last varies fastest.
    std::vector<TuningAxis> over;
    /// Of a launch without an override. By default as many as a profile takes.
    std::optional<std::uint64_t> samples;
};

struct SweepPoint {
    Defines defines;
    TrialStatus status = TrialStatus::Ok;
    /// Why it failed.
    Text message;
    /// Nothing where no output is expected.
    std::optional<bool> verified;
    ConfidenceInterval timeNs;
    /// Beside an override.
    std::optional<ConfidenceInterval> originalNs;
    ConfidenceInterval speedup;
    SpeedVerdict verdict = SpeedVerdict::Unresolved;
    std::optional<Workload> workload;
};

struct Sweep {
    std::string kernel;
    std::string device;
    std::vector<TuningAxis> over;
    bool hasOriginal = false;
    std::vector<SweepPoint> points;
};

/// NAME=V,V,... Each value is a define's, and "A..B" stands for A, twice that, and so on up to B.
Result<TuningAxis> parseSweepAxis(std::string_view text);
/// From an eighth to twice the first define that the global size uses. None if it uses none.
std::vector<TuningAxis> usualSweepOf(const LaunchFile& launch);
/// A size that fails is a point with that status.
Result<Sweep> sweep(const SweepRequest& request, const Task& task, JobDiagnostics& diagnostics);
present::CommandLine commandLine(const SweepRequest& request);

} // namespace ks::kernels
