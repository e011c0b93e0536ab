#pragma once

#include "core/base/task.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/tuning/tuning.h"
#include "core/present/command_line.h"

namespace ks::kernels {

constexpr std::uint64_t maxTuningWorkers = 64;
constexpr std::uint64_t defaultSearchSeed = 1;

/// Search a launch's configurations for the fastest.
struct TuneRequest {
    Path launch;
    Overrides overrides;
    DeviceOptions device;
    /// Of each configuration. By default 3 to 25, by its speed.
    std::optional<std::uint64_t> samples;
    /// With either budget the search is guided. The count includes resumed results; the time is this run's.
    std::optional<std::uint64_t> mostTrials;
    std::optional<std::chrono::milliseconds> mostTime;
    std::uint64_t seed = defaultSearchSeed;
    /// For each device. By default one for each core of its machine, up to 8. Free memory may allow fewer.
    std::optional<std::uint64_t> workers;
    /// The machines whose devices of the same model join in.
    std::vector<Host> spreadHosts;
    Shard shard;
    Perturbing perturbing = Perturbing::Yes;
    /// Results are saved here as they come, and resumed from here; see resume.h. Empty for a file in the data folder.
    Path results;
    /// As in LaunchSource.
    std::optional<PythonFunction> reference;
};

/// Hears of results while the search runs. It is called from any thread, but never from two at once.
struct TuningObserver {
    /// Once, with the results that the search resumes from.
    std::function<void(const Tuning&)> started;
    std::function<void(const Trial&)> tried;
};

/// Searches, and times the fastest again. A stopped task is no error: the tuning is then not `finished`. Nor
/// is it if a busy device has refused a configuration.
Result<Tuning> tune(const TuneRequest& request, const Task& task, const TuningObserver& observer = {});

present::CommandLine commandLine(const TuneRequest& request);

/// "I/N", with I from 1 to N or from 0 to N - 1, as job arrays count either way.
Result<Shard> parseShard(std::string_view text);

} // namespace ks::kernels
