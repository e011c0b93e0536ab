#pragma once

#include "core/kernels/device/staged_launch.h"
#include "core/kernels/launch/tolerances.h"
#include "core/kernels/measure/statistics.h"

namespace ks::kernels {

class DeviceSession;
struct RunOptions;

constexpr std::uint64_t wholeBuffers = maxBufferBytes;

struct WrittenElements {
    /// For each buffer. A value that is stored over itself cannot be seen.
    std::vector<std::uint64_t> counts;
    /// A zero may also have been written over a zero.
    bool areLowerBounds = false;
};

/// One verified launch.
struct VerifiedRun {
    runtime::DeviceInfo device;
    StagedLaunch launch;
    runtime::Ran ran;
    runtime::TimeSource clock = runtime::TimeSource::Device;
    /// Only `run` counts them.
    std::optional<WrittenElements> written;

    /// Nothing when no buffer has an expectation.
    std::optional<bool> verified() const;
    bool overran() const;
    /// Whether a buffer that was read back whole now differs from its start by more than the tolerance.
    bool changed(std::size_t buffer, tensor::Tolerance tolerance) const;
    /// What is wrong with one buffer.
    std::vector<Text> faultsOf(std::size_t buffer) const;
    /// Those of all buffers, each with the argument's number and name.
    std::vector<Text> faults() const;
    bool passed() const { return verified().value_or(true) && !overran(); }
    /// Those with which a run passes that has failed by rounding alone. Empty for any other run.
    Tolerances tolerancesNeeded() const;
    std::uint64_t timeNs() const { return ran.timing.by(clock); }
};

Result<VerifiedRun> runLaunch(DeviceSession& session, PlannedLaunch launch, std::uint64_t readBackBytes);
Result<VerifiedRun> runLaunch(DeviceSession& session, PlannedLaunch launch, const RunOptions& options);

/// Where saveBuffers would write. Fails if that would replace a file that the launch reads, or one that is no .npy.
Result<std::vector<Path>> filesForBuffers(const PlannedLaunch& launch, const Path& folder);
/// One buffer of a run that read it back whole.
Result<> saveBuffer(const VerifiedRun& run, std::size_t index, const Path& file);
/// Writes NAME.npy for each buffer of a run that read them back whole.
Result<std::vector<Path>> saveBuffers(const VerifiedRun& run, const Path& folder);

} // namespace ks::kernels
