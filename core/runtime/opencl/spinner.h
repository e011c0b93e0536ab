#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// A kernel of our own that only takes time.
class Spinner {
public:
    Spinner(const cl::Context& context, const cl::Device& device);

    /// Launches it with nothing to do, and waits.
    cl::Event tick();
    /// Fills the device for about this long, in launches too short to trouble a display.
    void keepBusy(std::chrono::nanoseconds time, TimeSource clock);

private:
    cl::Event spin(cl_uint steps);

    cl::CommandQueue m_queue;
    cl::Buffer m_result;
    cl::Kernel m_kernel;
    std::size_t m_items;
    cl_uint m_steps = 16;
};

} // namespace ks::runtime::opencl
