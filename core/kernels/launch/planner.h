#pragma once

#include "core/kernels/launch/memory_planner.h"
#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

/// What one launch does, by its author's count: OpenCL has no counters.
struct Workload {
    std::uint64_t operations = 0;
    std::uint64_t bytes = 0;
    /// Else the bytes are the sizes of the buffers.
    bool bytesGiven = false;

    bool operator==(const Workload&) const = default;
};

struct PlannedLaunch {
    Path path;
    std::string kernel;
    runtime::Plan plan;
    SourceMap map;
    /// The .npy files that it reads.
    std::vector<Path> dataFiles;
    /// What is legal, but likely a mistake.
    std::vector<Text> warnings;
    std::optional<Workload> workload;
};

/// A launch file with its sources and data read, from which any thread can plan any configuration.
class LaunchPlanner {
public:
    static Result<LaunchPlanner> open(LaunchFile launch, const Overrides& overrides);
    static Result<LaunchPlanner> open(const Path& path, const Overrides& overrides);

    const LaunchFile& file() const { return m_file; }
    const KernelLibrary& library() const { return m_library; }
    /// The launch's own local size under these defines.
    Result<runtime::WorkSize> localSizeOf(const Defines& changed) const;
    /// The launch as it is written. What only its `tune` gives a value takes the first one.
    Result<Configuration> untuned() const;
    /// Covers everything about the launch that tuning does not vary.
    std::string digest() const;

    /// Resolves every size. It needs no device.
    Result<PlannedLaunch> plan(const Configuration& configuration) const;
    Result<PlannedLaunch> plan() const;

private:
    Result<PlannedLaunch> planWithoutLocation(const Configuration& configuration) const;

    LaunchFile m_file;
    KernelLibrary m_library;
    DataFiles m_data;
};

/// The launch's sources and every header that they reach.
Result<KernelLibrary> loadSources(const LaunchFile& launch, const Overrides& overrides);
Result<PlannedLaunch> planLaunch(const LaunchFile& launch, const Overrides& overrides);
Result<PlannedLaunch> planLaunch(const Path& path, const Overrides& overrides);

/// The program with these defines. `origin` is named for errors in them.
AssembledProgram assembleProgram(
    const KernelLibrary& library, const Defines& defines, std::string options, const Path& origin);

} // namespace ks::kernels
