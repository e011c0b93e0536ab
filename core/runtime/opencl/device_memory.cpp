#include "core/runtime/opencl/device_memory.h"

#include "core/runtime/opencl/images.h"

#include <utility>

namespace ks::runtime::opencl {
namespace {

constexpr char guardPattern = '\xC7';

/// The size of one guard zone, which is a multiple of the device's sub-buffer alignment. It is 0 for a buffer that
/// would pass the device's size limit with its zones.
std::uint64_t guardBytesFor(const cl::Device& device, std::uint64_t bytes)
{
    const std::uint64_t guard = std::max<std::uint64_t>(65536, device.getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8);
    if (bytes + 2 * guard > device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>()) {
        return 0;
    }
    return guard;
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

DeviceMemory::DeviceMemory(const cl::CommandQueue& queue, BufferPlan plan, bool guarded)
    : m_plan(std::move(plan))
{
    const cl::Context context = queue.getInfo<CL_QUEUE_CONTEXT>();
    std::string initial = materialise(std::exchange(m_plan.initial, {}), m_plan.type, m_plan.count);
    if (m_plan.image) {
        m_image = makeImage(context, *m_plan.image, initial.data());
        return;
    }
    if (m_plan.padding) {
        initial = m_plan.padding->padded(initial);
    }
    if (guarded) {
        m_guardBytes = guardBytesFor(queue.getInfo<CL_QUEUE_DEVICE>(), m_plan.bytes());
    }
    m_whole = cl::Buffer(context, CL_MEM_READ_WRITE, m_plan.bytes() + 2 * m_guardBytes);
    if (m_guardBytes > 0) {
        m_buffer = from(0);
    } else {
        m_buffer = m_whole;
    }
    fillGuards(queue);
    queue.enqueueWriteBuffer(m_buffer, CL_TRUE, 0, initial.size(), initial.data());
}

cl::Buffer DeviceMemory::from(std::uint64_t byteOffset) const
{
    const cl_buffer_region region{m_guardBytes + byteOffset, m_plan.bytes() - byteOffset};
    return cl::Buffer(m_whole).createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
}

void DeviceMemory::fillGuards(const cl::CommandQueue& queue) const
{
    if (const std::string guard(m_guardBytes, guardPattern); !guard.empty()) {
        queue.enqueueWriteBuffer(m_whole, CL_TRUE, 0, guard.size(), guard.data());
        queue.enqueueWriteBuffer(m_whole, CL_TRUE, m_guardBytes + m_plan.bytes(), guard.size(), guard.data());
    }
}

void DeviceMemory::protect(const cl::CommandQueue& queue)
{
    if (m_pristine) {
        return;
    }
    const cl::Buffer copy(queue.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_READ_WRITE, m_plan.bytes());
    if (m_plan.image) {
        copyFromImage(queue, m_image, *m_plan.image, copy);
    } else {
        queue.enqueueCopyBuffer(m_buffer, copy, 0, 0, m_plan.bytes());
    }
    queue.finish();
    m_pristine = copy;
}

std::uint64_t DeviceMemory::restore(const cl::CommandQueue& queue) const
{
    if (!m_pristine) {
        return 0;
    }
    if (m_plan.image) {
        copyToImage(queue, *m_pristine, m_image, *m_plan.image);
    } else {
        queue.enqueueCopyBuffer(*m_pristine, m_buffer, 0, 0, m_plan.bytes());
    }
    return m_plan.bytes();
}

std::string DeviceMemory::readValues(const cl::CommandQueue& queue, std::uint64_t bytes) const
{
    if (bytes == 0) {
        return {};
    }
    if (m_plan.image) {
        return readImage(queue, m_image, *m_plan.image);
    }
    if (m_plan.padding) {
        return m_plan.padding->unpadded(read(queue, m_buffer, 0, m_plan.bytes()));
    }
    return read(queue, m_buffer, 0, bytes);
}

BufferOutcome DeviceMemory::inspect(const cl::CommandQueue& queue, std::uint64_t readBackBytes) const
{
    BufferOutcome outcome{.writable = m_pristine.has_value()};
    const std::string zoneBefore = read(queue, m_whole, 0, m_guardBytes);
    if (const std::size_t stray = zoneBefore.find_first_not_of(guardPattern); stray != std::string::npos) {
        outcome.underrunBytes = m_guardBytes - stray;
    }
    const std::string zoneAfter = read(queue, m_whole, m_guardBytes + m_plan.bytes(), m_guardBytes);
    if (const std::size_t stray = zoneAfter.find_last_not_of(guardPattern); stray != std::string::npos) {
        outcome.overrunBytes = stray + 1;
    }
    if (outcome.underrunBytes + outcome.overrunBytes > 0) {
        fillGuards(queue);
    }

    readBackBytes = std::min(readBackBytes, m_plan.valueBytes());
    outcome.bytes = readValues(queue, m_plan.expected ? m_plan.valueBytes() : readBackBytes);
    if (m_plan.expected) {
        outcome.mismatches = tensor::findMismatches(m_plan.type, outcome.bytes, m_plan.expectedType(),
            materialise(m_plan.expected->values, m_plan.expectedType(), m_plan.count), m_plan.expected->tolerance);
    }
    outcome.bytes.resize(readBackBytes);
    return outcome;
}

} // namespace ks::runtime::opencl
