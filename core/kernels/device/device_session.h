#pragma once

#include "core/kernels/device/busy_wait.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/device/staged_launch.h"
#include "core/kernels/device/timing_cautions.h"
#include "core/kernels/device/worker.h"

#include <list>

namespace ks::kernels {

/// How many of its latest builds a session keeps.
constexpr std::size_t keptPrograms = 16;

struct RunOptions {
    /// Of each buffer.
    std::uint64_t readBackBytes = 0;
    bool marksChanges = false;
    /// In place of the session's.
    std::optional<std::chrono::milliseconds> timeout;
};

/// One worker and one device, for as long as one job takes. Launches with equal programs share one build, and those
/// that follow each other with equal buffers share the same memory.
class DeviceSession {
public:
    static Result<DeviceSession> open(const DeviceOptions& options, const Task& task);

    const runtime::DeviceInfo& device() const { return m_device; }
    /// With the clock, once that is known, so that a job's next session times by the same.
    const DeviceOptions& options() const { return m_options; }
    /// Whether a remote worker has been idle for so long that it may have exited. If so, open another session.
    bool isStale() const { return m_worker.mayHaveLeft(); }
    /// Of the latest build, whether or not it succeeded.
    const Problems& diagnostics() const { return m_diagnostics; }

    Result<runtime::Built> build(const runtime::ProgramSource& source, const SourceMap& map);
    /// PTX, or whatever else the driver gives.
    Result<std::string> binaryOf(runtime::Handle program);
    /// Builds, checks the launch against the kernel and the device, and fills the buffers.
    Result<StagedLaunch> stage(PlannedLaunch launch);
    Result<runtime::Ran> run(const StagedLaunch& launch, const RunOptions& options);
    /// Which clock this session times by. The device's is tested if that is not known for its model.
    Result<runtime::TimeSource> clock();
    /// Tests it whatever is known, and goes by the result.
    Result<runtime::ClockTested> testClock();
    /// At least one sample and at most `count`, in about a tenth of a second, after any warm-up that a rest calls for.
    /// Other jobs on the device wait from the first call until `endTiming`, or the end of the session.
    Result<runtime::Timed> time(
        const StagedLaunch& launch, std::uint64_t count, runtime::Caches caches = runtime::Caches::Hot);
    Result<> endTiming();
    /// A CPU needs no warm-up, and gets none unless this is called.
    void alwaysWarmUp() { m_warmsUp = true; }
    /// About its times so far.
    TimingCautions cautions() const { return {m_options.clock.value_or(runtime::TimeSource::Device), m_hasDrifted}; }
    Result<> release(runtime::Handle handle);
    /// The next launch gets fresh buffers. A faulty kernel may have written to those that it should only read.
    Result<> forgetMemory();

private:
    DeviceSession(Worker worker, runtime::DeviceInfo device, DeviceOptions options, Task task);

    Result<runtime::Built> buildOnce(const runtime::ProgramSource& source);
    Result<> fitToKernels(StagedLaunch& launch, const runtime::Built& built);
    Result<runtime::Handle> memoryFor(const std::vector<runtime::BufferPlan>& buffers, const Path& launch);
    /// Asks again while the device is busy.
    template <class Ask>
    Result<typename Ask::Reply> ask(const Ask& request, std::chrono::milliseconds patience);
    template <class Ask>
    Result<typename Ask::Reply> launchWith(const Ask& request, const StagedLaunch& launch);

    Worker m_worker;
    runtime::DeviceInfo m_device;
    DeviceOptions m_options;
    Task m_task;
    Problems m_diagnostics;
    BusyWait m_busyWait;
    bool m_warmsUp;
    bool m_hasDrifted = false;
    /// The latest first.
    std::list<std::pair<runtime::ProgramSource, runtime::Built>> m_programs;
    std::optional<std::pair<std::vector<runtime::BufferPlan>, runtime::Handle>> m_memory;
};

} // namespace ks::kernels
