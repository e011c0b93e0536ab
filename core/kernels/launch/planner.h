#pragma once

#include "core/kernels/launch/launch_source.h"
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
    /// What its expectations come from, if it is not the launch file.
    std::shared_ptr<PythonReference> reference;
};

/// A launch file with its sources and data read, from which any thread can plan any configuration.
class LaunchPlanner {
public:
    static Result<LaunchPlanner> open(LaunchFile launch, const Overrides& overrides);
    static Result<LaunchPlanner> open(const Path& path, const Overrides& overrides);

    /// From now on, each plan runs the function, or takes what it gave for the same inputs.
    Result<> expectFrom(
        const std::optional<PythonFunction>& function, std::chrono::milliseconds limit, const Task& task);

    const LaunchFile& file() const { return m_file; }
    const KernelLibrary& library() const { return m_library; }
    /// About the overrides' defines that nothing uses. Each plan has them too.
    const std::vector<Text>& warnings() const { return m_warnings; }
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
    std::vector<Text> m_warnings;
    std::shared_ptr<PythonReference> m_reference;
};

/// The launch as it is written. What only its `tune` gives a value takes the first one.
Result<Configuration> untunedOf(const LaunchFile& launch);
/// The launch's sources and every header that they reach.
Result<KernelLibrary> loadSources(const LaunchFile& launch, const Overrides& overrides);
Result<PlannedLaunch> planLaunch(const LaunchFile& launch, const Overrides& overrides);
Result<PlannedLaunch> planLaunch(const Path& path, const Overrides& overrides);

/// With its reference, which has this long to answer.
Result<PlannedLaunch> planLaunch(const LaunchSource& launch, std::chrono::milliseconds limit, const Task& task);
/// Puts them among the launch's own, and takes them out of its tuning.
void setDefines(LaunchFile& launch, const Defines& defines);
/// The program with these defines. `origin` is named for errors in them.
AssembledProgram assembleProgram(
    const KernelLibrary& library, const Defines& defines, std::string options, const Path& origin);

} // namespace ks::kernels
