#pragma once

#include "core/opencl/cl.h"
#include "core/protocol/messages.h"

namespace ks::opencl {

/// A device buffer between two patterned zones that show a stray write, with a copy of its first contents.
class GuardedBuffer {
public:
    GuardedBuffer(const cl::CommandQueue& queue, BufferPlan plan, bool writable);

    const cl::Buffer& memory() const { return m_memory; }
    /// Enqueues the return to the first contents, if a kernel can have changed them.
    void restore(const cl::CommandQueue& queue) const;
    BufferOutcome inspect(const cl::CommandQueue& queue, std::uint64_t readBackBytes) const;

private:
    BufferPlan m_plan;
    std::uint64_t m_guardBytes;
    cl::Buffer m_whole;
    cl::Buffer m_memory;
    std::optional<cl::Buffer> m_pristine;
};

} // namespace ks::opencl
