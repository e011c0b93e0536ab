#pragma once

#include "core/opencl/guarded_buffer.h"
#include "core/opencl/program.h"
#include "core/opencl/runtime.h"

namespace ks::opencl {

/// Buffers and kernels with their arguments set, ready to be launched any number of times.
class Launch {
public:
    static Result<Launch> prepare(const Program& program, Prepare request);

    /// Restores the buffers, then runs every dispatch. Only the dispatches are timed.
    Timing launch(std::chrono::milliseconds timeout, const SetDeadline& setDeadline);
    std::vector<BufferOutcome> inspect(std::uint64_t readBackBytes) const;

private:
    struct Step {
        cl::Kernel kernel;
        cl::NDRange offset;
        cl::NDRange global;
        cl::NDRange local;
    };

    Result<> addStep(const Program& program, const Dispatch& dispatch);

    cl::CommandQueue m_queue;
    std::vector<GuardedBuffer> m_buffers;
    std::vector<Step> m_steps;
    bool m_launchedBefore = false;
};

} // namespace ks::opencl
