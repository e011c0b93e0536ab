#pragma once

#include "core/kernels/tuning/space.h"
#include "core/kernels/tuning/trial_runner.h"
#include "core/kernels/tuning/worker_pool.h"

namespace ks::kernels {

/// What `tune` has prepared before the search starts.
struct TunerSetup {
    const TuneRequest& request;
    const TuningObserver& observer;
    const LaunchPlanner& planner;
    const TuningSpace& space;
    std::span<const PoolWorker> pool;
};

/// Resumes, searches and times the finalists. `tuning` keeps the results so far even if that fails. `firstRunner` is
/// that of the pool's first worker.
Result<> runTuner(const TunerSetup& setup, TrialRunner& firstRunner, Tuning& tuning, const Task& task);

} // namespace ks::kernels
