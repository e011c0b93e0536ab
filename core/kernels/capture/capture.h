#pragma once

#include "core/kernels/capture/manifest.h"
#include "core/present/timeline.h"

namespace ks::kernels {

constexpr std::size_t maxCapturedLaunches = 100'000'000;

struct CapturedBuild {
    runtime::ProgramBuilt record;
    std::uint64_t process = 0;
    /// Covers its sources and headers, or else its binary.
    std::string digest;
    /// The same for all builds of one digest: a kernel of the first.
    std::string name;
    /// From 1, and equal for equal sources and options.
    std::size_t program = 0;
    /// An earlier build had the same source and options.
    bool repeats = false;
};

/// The launches of one kernel with equal source, options and sizes.
struct LaunchKind {
    std::optional<std::size_t> build;
    std::string kernel;
    runtime::WorkSize global;
    runtime::WorkSize local;
    std::uint64_t launches = 0;
    std::uint64_t timed = 0;
    std::uint64_t totalNs = 0;
    /// Its first saved launch.
    Path file;
    std::optional<runtime::LaunchNotSaved> notSaved;
    /// The kernel's name, with the start of its source's digest if another source has a kernel of that name.
    std::string label;
};

struct CapturedLaunch {
    enum class State : std::uint8_t { Unfinished, Timed, Untimed, Refused };

    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;
    std::uint32_t kind = 0;
    std::uint16_t process = 0;
    State state = State::Unfinished;
};

/// A transfer or a wait.
template <class Record>
struct OfProcess : Record {
    std::uint16_t process = 0;
};

/// The launches of one kernel and sizes that the driver has refused with one status.
struct RefusedLaunches {
    std::optional<std::size_t> build;
    std::string kernel;
    runtime::WorkSize global;
    runtime::WorkSize local;
    std::int32_t status = 0;
    std::uint64_t count = 0;
    /// That of the first of them.
    Text reason;
};

struct SavedLaunch {
    runtime::InputsSaved inputs;
    runtime::LaunchShape shape;
    std::size_t build = 0;
    bool hasOutputs = false;
    Path file;
};

/// The launches of one kernel of one source.
struct KernelTotal {
    std::string name;
    /// The same as the label of its kinds.
    std::string label;
    std::uint64_t launches = 0;
    std::uint64_t timed = 0;
    std::uint64_t totalNs = 0;
    std::uint64_t kinds = 0;
    /// The costliest kind that was saved, else the costliest.
    std::size_t leadingKind = 0;
};

/// What a program's journals hold. Times are those of the recording machine's monotonic clock.
struct Capture {
    Path folder;
    CaptureManifest manifest;
    std::vector<runtime::ProcessStarted> processes;
    std::vector<CapturedBuild> builds;
    std::vector<LaunchKind> kinds;
    /// Without those that the driver refused.
    std::vector<CapturedLaunch> launches;
    std::uint64_t refusedLaunches = 0;
    /// In the order of their first refusal. A journal of version 1 adds only to the count above.
    std::vector<RefusedLaunches> refused;
    std::vector<SavedLaunch> saved;
    /// Journals before version 3 have neither.
    std::vector<OfProcess<runtime::TransferEnded>> transfers;
    std::vector<OfProcess<runtime::HostWaited>> waits;
    /// The costliest first.
    std::vector<KernelTotal> kernels;
    Problems problems;
    /// Only of one that was just recorded: the request's baseline, or else the capture that was in its folder.
    Path baseline;
    /// If set, the launches, transfers, waits and totals are only those that touch this time, counted from the origin.
    std::optional<present::TimeRange> range;

    std::uint64_t originNs() const { return processes.empty() ? 0 : processes.front().timeNs; }
    std::uint64_t deviceNs() const;
    bool touchesRange(std::uint64_t startNs, std::uint64_t durationNs) const;
    bool touchesRange(const CapturedBuild& build) const
    {
        return touchesRange(build.record.startNs, build.record.durationNs);
    }
};

/// A damaged or cut journal gives what comes before the damage, and a problem.
Result<Capture> readCapture(const Path& folder, CaptureManifest manifest, const Task& task);

/// The same capture, with the kernels ranked by the launches that touch the range. Each of those counts whole.
Capture captureWithin(const Capture& whole, present::TimeRange range);

/// The build options. For a link, they are those of its units, and then its own.
std::string optionsOf(const runtime::ProgramBuilt& built);
/// Why no launch file can hold a kernel of this build, if so.
std::optional<Text> obstacleIn(const runtime::ProgramBuilt& built);

} // namespace ks::kernels
