#pragma once

#include "core/runtime/opencl/cache_sweeper.h"
#include "core/runtime/opencl/device_memory.h"
#include "core/runtime/opencl/images.h"
#include "core/runtime/opencl/program.h"
#include "core/runtime/opencl/runtime.h"

#include <map>

namespace ks::runtime::opencl {

/// Memory that several launches can share, and the queue on which they use it.
struct MemorySet { // NOLINT(bugprone-exception-escape): the bindings release handles when they are assigned
    std::uint64_t device = 0;
    cl::CommandQueue queue;
    std::vector<DeviceMemory> buffers;

    /// True if that frees memory on the device.
    bool doWithoutCopies();
};

struct LaunchLimits {
    std::chrono::milliseconds timeout;
    /// How much longer a first launch may wait to start.
    std::chrono::milliseconds grace;
    const SetDeadline& setDeadline;
};

/// The driver would not take a dispatch.
struct DispatchRefused : cl::Error {
    DispatchRefused(const cl::Error& error, std::size_t position)
        : cl::Error(error)
        , dispatch(position)
    {
    }

    std::size_t dispatch;
};

/// A kernel that the driver had taken did not complete. The context may be dead.
struct KernelFault : cl::Error {
    using cl::Error::Error;
};

/// Kernels with their arguments set, ready to be launched any number of times.
class Launch {
public:
    static Result<Launch> prepare(
        const Program& program, std::shared_ptr<MemorySet> memory, const std::vector<Dispatch>& dispatches);

    std::uint64_t device() const { return m_memory->device; }
    /// Restores the buffers, sweeps the caches if given the means, then runs every dispatch. Only those are timed.
    Timing launch(const LaunchLimits& limits, const CacheSweeper* sweeper = nullptr);
    /// Whether the latest launch, with its restoring, was so short that waiting for it was most of the cost.
    bool isBrief() const { return m_isBrief; }
    /// Enqueues this many launches, each after its restoring, and waits once. Gives the device's time for each.
    std::vector<std::uint64_t> launchInARow(const LaunchLimits& limits, std::size_t count);
    /// Of the latest launch. None if the driver has no timestamps.
    std::vector<DispatchSpan> spans() const;
    std::vector<BufferOutcome> inspect(const Run& request) const;

private:
    struct Step {
        cl::Kernel kernel;
        cl::NDRange offset;
        cl::NDRange global;
        cl::NDRange local;
        /// An earlier kernel of the sequence may have changed what an exported image shows.
        bool followsOtherKernel = false;
    };

    Result<> addStep(const Program& program, const Dispatch& dispatch, bool followsOtherKernel);
    void setArgument(cl::Kernel& kernel, cl_uint index, const Argument& argument);
    void refreshImages() const;
    /// Gives the bytes restored.
    std::uint64_t reset() const;
    /// Adds an event for each dispatch.
    void enqueue();
    void awaitStart(const LaunchLimits& limits) const;
    void awaitEnd() const;
    /// Of the launch whose events start here.
    std::uint64_t deviceTime(std::size_t firstEvent) const;

    std::shared_ptr<MemorySet> m_memory;
    std::map<std::uint64_t, ExportedImage> m_exports;
    std::vector<cl::Sampler> m_samplers;
    std::vector<cl::Buffer> m_subBuffers;
    std::vector<Step> m_steps;
    std::vector<cl::Event> m_events;
    bool m_launchedBefore = false;
    bool m_isBrief = false;
};

} // namespace ks::runtime::opencl
