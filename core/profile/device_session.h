#pragma once

#include "core/device/worker.h"
#include "core/launch/planner.h"

namespace ks {

constexpr std::chrono::seconds defaultLaunchTimeout{30};
constexpr std::chrono::minutes buildTimeout{10};

struct DeviceOptions {
    std::string device; ///< as chooseDevice takes it
    std::chrono::milliseconds timeout = defaultLaunchTimeout;
};

/// A launch as it stands on the device. The buffers have lost their contents, which the worker now holds.
struct StagedLaunch {
    Handle handle = 0;
    Path path;
    std::string sourceDigest;
    std::uint64_t buildNs = 0;
    std::vector<BufferPlan> buffers;
    std::vector<Dispatch> dispatches;
    std::vector<Path> dataFiles;
};

/// One worker and one device, for as long as one job takes.
class DeviceSession {
public:
    static Result<DeviceSession> open(const DeviceOptions& options, const Task& task);

    const DeviceInfo& device() const { return m_device; }
    /// Of the latest build, whether or not it succeeded.
    const Problems& diagnostics() const { return m_diagnostics; }

    Result<Built> build(const ProgramSource& source, const SourceMap& map);
    /// Builds, checks the launch against the kernel and the device, and fills the buffers.
    Result<StagedLaunch> stage(PlannedLaunch launch);
    Result<Ran> run(const StagedLaunch& launch, std::uint64_t readBackBytes);
    /// At least one timing and at most `count`, in about a tenth of a second.
    Result<std::vector<Timing>> time(const StagedLaunch& launch, std::uint64_t count);

private:
    DeviceSession(Worker worker, DeviceInfo device, std::chrono::milliseconds timeout, Task task);

    template <class Ask>
    Result<typename Ask::Reply> launchWith(const Ask& request, const StagedLaunch& launch);

    Worker m_worker;
    DeviceInfo m_device;
    std::chrono::milliseconds m_timeout;
    Task m_task;
    Problems m_diagnostics;
};

/// Builds the source and drafts a launch of `kernel`, or of its only kernel. The draft names it as `writtenPath`.
Result<std::string> draftFromSource(DeviceSession& session, const Path& source, const Path& writtenPath,
    std::string kernel, const Overrides& overrides);

} // namespace ks
