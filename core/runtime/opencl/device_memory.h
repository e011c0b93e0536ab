#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/messages.h"

namespace ks::runtime::opencl {

/// An image, or a buffer between two patterned zones that show a stray write.
class DeviceMemory {
public:
    DeviceMemory(const cl::CommandQueue& queue, BufferPlan plan, bool guarded);

    const cl::Memory& handle() const { return m_plan.image ? m_image : m_buffer; }
    const cl::Buffer& buffer() const { return m_buffer; }
    /// A sub-buffer from this byte to the end.
    cl::Buffer from(std::uint64_t byteOffset) const;

    /// Keeps a copy of the contents to return to. Call it before the first launch that can change them.
    void protect(const cl::CommandQueue& queue);
    /// Enqueues the return to that copy, and gives its size.
    std::uint64_t restore(const cl::CommandQueue& queue) const;
    BufferOutcome inspect(const cl::CommandQueue& queue, std::uint64_t readBackBytes) const;

private:
    void fillGuards(const cl::CommandQueue& queue) const;
    std::string readValues(const cl::CommandQueue& queue, std::uint64_t bytes) const;

    BufferPlan m_plan;
    std::uint64_t m_guardBytes = 0;
    cl::Buffer m_whole;
    cl::Buffer m_buffer;
    cl::Memory m_image;
    std::optional<cl::Buffer> m_pristine;
};

} // namespace ks::runtime::opencl
