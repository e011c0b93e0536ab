#pragma once

#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

constexpr std::uint64_t maxTuningWorkers = 64;

struct TuneOptions {
    DeviceOptions device;
    std::optional<std::uint64_t> samples;
    /// With either budget the search is guided. The count includes resumed results; the time is this run's.
    std::optional<std::uint64_t> mostTrials;
    std::optional<std::chrono::milliseconds> mostTime;
    std::uint64_t seed = 1;
    /// Both as CrewOrder has them.
    std::optional<std::uint64_t> workers;
    std::vector<std::string> spread;
    Shard shard;
    Perturbing perturbing = Perturbing::Yes;
    /// As TuningJournal::open takes it.
    Path file;
    /// Called at the start and after each result, from any thread but never from two at once.
    std::function<void(const Tuning&)> onChange;
};

/// Searches, and times the fastest again. A stopped task is no error: the tuning is then not `finished`.
Result<Tuning> tuneLaunch(const LaunchPlanner& planner, const TuneOptions& options, const Task& task);

} // namespace ks::kernels
