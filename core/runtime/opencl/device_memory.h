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

    /// Call it before the first launch that can change the contents.
    void expectWrites() { m_writable = true; }
    /// Brings back the first contents if a launch may have changed them, and gives their size. From a copy on the
    /// device, that is only enqueued. The copy is made when it is first needed, so a single launch has none.
    std::uint64_t restore(const cl::CommandQueue& queue);
    /// From now on it is restored from the host. True if that frees a copy on the device.
    bool doWithoutCopy();
    BufferOutcome inspect(const cl::CommandQueue& queue, std::uint64_t readBackBytes) const;
    /// As BufferOutcome::changed has them.
    std::string changedElements(const cl::CommandQueue& queue) const;

private:
    /// Of the bytes as the device holds them. Values move piece by piece, so that the host never holds a second copy.
    std::vector<ByteRange> pieces() const;
    void writeInitial(const cl::CommandQueue& queue) const;
    std::string readValues(const cl::CommandQueue& queue, ByteRange piece) const;
    void keepCopy(const cl::CommandQueue& queue);
    void fillGuards(const cl::CommandQueue& queue) const;
    tensor::Mismatches verify(const cl::CommandQueue& queue, const Expectation& expected) const;

    BufferPlan m_plan;
    std::uint64_t m_guardBytes = 0;
    cl::Buffer m_whole;
    cl::Buffer m_buffer;
    cl::Memory m_image;
    bool m_writable = false;
    bool m_launched = false;
    bool m_wantsCopy = true;
    std::optional<cl::Buffer> m_pristine;
};

} // namespace ks::runtime::opencl
