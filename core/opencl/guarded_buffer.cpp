#include "core/opencl/guarded_buffer.h"

namespace ks::opencl {
namespace {

constexpr char guardPattern = '\xC7';

/// A multiple of every device's sub-buffer alignment. A buffer at the device's limit goes without.
std::uint64_t guardBytesFor(const cl::Device& device, std::uint64_t bytes)
{
    const std::uint64_t guard = std::max<std::uint64_t>(65536, device.getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8);
    return bytes + 2 * guard <= device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>() ? guard : 0;
}

std::string read(const cl::CommandQueue& queue, const cl::Buffer& buffer, std::uint64_t offset, std::uint64_t size)
{
    std::string bytes(size, '\0');
    if (size > 0) {
        queue.enqueueReadBuffer(buffer, CL_TRUE, offset, size, bytes.data());
    }
    return bytes;
}

} // namespace

GuardedBuffer::GuardedBuffer(const cl::CommandQueue& queue, BufferPlan plan, bool writable)
    : m_plan(std::move(plan))
    , m_guardBytes(guardBytesFor(queue.getInfo<CL_QUEUE_DEVICE>(), m_plan.bytes()))
    , m_whole(queue.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_READ_WRITE, m_plan.bytes() + 2 * m_guardBytes)
{
    const cl_buffer_region region{m_guardBytes, m_plan.bytes()};
    m_memory = m_whole.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
    if (const std::string guard(m_guardBytes, guardPattern); !guard.empty()) {
        queue.enqueueWriteBuffer(m_whole, CL_TRUE, 0, guard.size(), guard.data());
        queue.enqueueWriteBuffer(m_whole, CL_TRUE, m_guardBytes + m_plan.bytes(), guard.size(), guard.data());
    }
    std::string initial = materialise(std::exchange(m_plan.initial, {}), m_plan.type, m_plan.count);
    queue.enqueueWriteBuffer(m_memory, CL_TRUE, 0, initial.size(), initial.data());
    if (writable) {
        m_pristine.emplace(
            queue.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, initial.size(), initial.data());
    }
}

void GuardedBuffer::restore(const cl::CommandQueue& queue) const
{
    if (m_pristine) {
        queue.enqueueCopyBuffer(*m_pristine, m_memory, 0, 0, m_plan.bytes());
    }
}

BufferOutcome GuardedBuffer::inspect(const cl::CommandQueue& queue, std::uint64_t readBackBytes) const
{
    BufferOutcome outcome;
    const std::size_t firstStray = read(queue, m_whole, 0, m_guardBytes).find_first_not_of(guardPattern);
    outcome.underrunBytes = firstStray == std::string::npos ? 0 : m_guardBytes - firstStray;
    outcome.overrunBytes =
        read(queue, m_whole, m_guardBytes + m_plan.bytes(), m_guardBytes).find_last_not_of(guardPattern) + 1;

    readBackBytes = std::min(readBackBytes, m_plan.bytes());
    outcome.bytes = read(queue, m_memory, 0, m_plan.expected ? m_plan.bytes() : readBackBytes);
    if (m_plan.expected) {
        outcome.mismatches = findMismatches(m_plan.type, outcome.bytes,
            materialise(m_plan.expected->values, m_plan.type, m_plan.count), m_plan.expected->tolerance);
    }
    outcome.bytes.resize(readBackBytes);
    return outcome;
}

} // namespace ks::opencl
