#pragma once

#include "core/kernels/device/device_options.h"
#include "core/kernels/device/staged_launch.h"
#include "core/kernels/device/worker.h"

#include <list>

namespace ks::kernels {

/// How many of its latest builds a session keeps.
constexpr std::size_t keptPrograms = 16;

/// One worker and one device, for as long as one job takes. Launches with equal programs share one build, and those
/// that follow each other with equal buffers share the same memory.
class DeviceSession {
public:
    static Result<DeviceSession> open(const DeviceOptions& options, const Task& task);

    const runtime::DeviceInfo& device() const { return m_device; }
    /// Whether a remote worker has been idle for so long that it may have exited. If so, open another session.
    bool isStale() const { return m_worker.mayHaveLeft(); }
    /// Of the latest build, whether or not it succeeded.
    const Problems& diagnostics() const { return m_diagnostics; }

    Result<runtime::Built> build(const runtime::ProgramSource& source, const SourceMap& map);
    /// PTX, or whatever else the driver gives.
    Result<std::string> binaryOf(runtime::Handle program);
    /// Builds, checks the launch against the kernel and the device, and fills the buffers.
    Result<StagedLaunch> stage(PlannedLaunch launch);
    Result<runtime::Ran> run(const StagedLaunch& launch, std::uint64_t readBackBytes);
    /// At least one timing and at most `count`, in about a tenth of a second.
    Result<runtime::Timed> time(
        const StagedLaunch& launch, std::uint64_t count, runtime::Caches caches = runtime::Caches::Hot);
    Result<> release(runtime::Handle handle);
    /// The next launch gets fresh buffers. A faulty kernel may have written to those that it should only read.
    Result<> forgetMemory();

private:
    DeviceSession(Worker worker, runtime::DeviceInfo device, DeviceOptions options, Task task);

    Result<runtime::Built> buildOnce(const runtime::ProgramSource& source);
    Result<> fitToKernels(StagedLaunch& launch, const runtime::Built& built);
    Result<runtime::Handle> memoryFor(const std::vector<runtime::BufferPlan>& buffers);
    template <class Ask>
    Result<typename Ask::Reply> launchWith(const Ask& request, const StagedLaunch& launch);

    Worker m_worker;
    runtime::DeviceInfo m_device;
    DeviceOptions m_options;
    Task m_task;
    Problems m_diagnostics;
    /// The latest first.
    std::list<std::pair<runtime::ProgramSource, runtime::Built>> m_programs;
    std::optional<std::pair<std::vector<runtime::BufferPlan>, runtime::Handle>> m_memory;
};

} // namespace ks::kernels
