#pragma once

#include "core/kernels/device/timing_cautions.h"
#include "core/kernels/launch/planner.h"
#include "core/kernels/measure/paired_benchmark.h"
#include "core/kernels/verify/input_check.h"

namespace ks::kernels {

enum class TrialStatus : std::uint8_t { Ok, Wrong, Build, Launch, Crash, Timeout };
constexpr auto trialStatusNames =
    std::to_array<std::string_view>({"ok", "wrong", "build", "launch", "crash", "timeout"});

/// Nothing for an error that is no fault of the configuration.
std::optional<TrialStatus> statusOf(ErrorKind kind);

/// How one configuration fared.
struct Trial {
    Configuration configuration;
    TrialStatus status = TrialStatus::Ok;
    /// Why it failed.
    Text message;
    /// Its median in nanoseconds, or an imported objective that is no time.
    double score = 0;
    std::vector<std::uint64_t> samplesNs;
    std::uint64_t buildNs = 0;
    /// It was far too slow to be worth a second launch.
    bool dropped = false;
    /// Its worker was killed from outside.
    bool killed = false;
    /// Others held the device's memory.
    bool deviceWasBusy = false;

    /// Whether its failure says nothing about the configuration, so that a resumed tuning tries it again.
    bool isUndecided() const { return killed || deviceWasBusy; }
};

/// One of the fastest, timed again side by side with the others.
struct Finalist {
    Configuration configuration;
    /// One for each round.
    std::vector<std::uint64_t> samplesNs;
};

/// One of several parts of a search, which between them hold every configuration once.
struct Shard {
    std::uint64_t index = 0;
    std::uint64_t count = 1;
};

struct Tuning {
    /// Empty for another program's results.
    Path launch;
    std::string kernel;
    std::string configId;
    /// As LaunchPlanner::digest gives it.
    std::string digest;
    runtime::DeviceModel device;
    std::optional<Configuration> untuned;
    /// How many configurations the constraints allow.
    std::uint64_t spaceSize = 0;
    /// The name of the scores, where they are no times in a known unit.
    std::string objective;
    std::vector<Trial> trials;
    /// Earlier results that the launch's present lists and constraints leave out.
    std::vector<Trial> setAside;
    std::vector<Finalist> finalists;
    bool finished = false;
    /// Where it is saved.
    Path file;
    Problems problems;
    InputCheck inputs;
    TimingCautions cautions;
};

/// The finalists in order, each compared with the fastest.
struct FinalistRanking {
    struct Entry {
        Configuration configuration;
        double medianNs = 0;
        /// Against the fastest.
        PairedResult behind;
        bool tied = false;
    };

    /// The winner first, then by time.
    std::vector<Entry> entries;
    /// The untuned launch against the winner, if it ran.
    std::optional<PairedResult> untuned;
};

/// Of those tied with the fastest, the untuned launch wins, or else the first by its parameters: so noise does not pick
/// another winner on each run.
FinalistRanking rankFinalists(const Tuning& tuning);
/// The finalists' winner, or else the lowest score. Null when nothing is ok.
const Trial* bestOf(const Tuning& tuning);

/// A define or one dimension of the local size.
struct TuningAxis {
    std::string name;
    /// Numbers by their value, before words.
    std::vector<std::string> values;
};

/// Those that the trials have, the defines first.
std::vector<TuningAxis> axesOf(const std::vector<Trial>& trials);
/// Empty where the configuration has none.
std::string valueOn(const Configuration& configuration, const std::string& axis);
constexpr auto localAxisNames = std::to_array<std::string_view>({"local_x", "local_y", "local_z"});

/// Its own, or else the one that Kernel Tuner's block_size_x, _y and _z give, without 1s past `rank`.
runtime::WorkSize localSizeOf(const Configuration& configuration, std::size_t rank);

} // namespace ks::kernels
