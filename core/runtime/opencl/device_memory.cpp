#include "core/runtime/opencl/device_memory.h"

#include "core/runtime/opencl/images.h"
#include "core/runtime/opencl/worker_log.h"

#include <utility>

namespace ks::runtime::opencl {
namespace {

constexpr char guardPattern = '\xC7';
constexpr std::uint64_t transferBytes = 1U << 20U;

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
    if (m_plan.image) {
        m_image = makeImage(context, *m_plan.image);
        writeInitial(queue);
        return;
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
    writeInitial(queue);
    if (!guarded) {
        // Oclgrind takes only the latest write to a buffer for initialised, and a mapping counts as one write.
        queue.enqueueUnmapMemObject(
            m_buffer, queue.enqueueMapBuffer(m_buffer, CL_TRUE, CL_MAP_WRITE, 0, m_plan.bytes()));
    }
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

std::vector<ByteRange> DeviceMemory::pieces() const
{
    if (m_plan.image) {
        return imagePieces(*m_plan.image, transferBytes);
    }
    std::vector<ByteRange> all;
    for (std::uint64_t offset = 0; offset < m_plan.bytes(); offset += transferBytes) {
        all.push_back({offset, std::min(transferBytes, m_plan.bytes() - offset)});
    }
    return all;
}

void DeviceMemory::writeInitial(const cl::CommandQueue& queue) const
{
    const std::size_t elementBytes = tensor::sizeOf(m_plan.type);
    ContentStream values(m_plan.initial, m_plan.type);
    for (const ByteRange piece : pieces()) {
        std::string bytes;
        if (m_plan.padding) {
            bytes.resize(piece.size);
            for (const ByteRange row : m_plan.padding->rowsIn(piece)) {
                bytes.replace(row.offset, row.size, values.next(row.size / elementBytes));
            }
        } else {
            bytes = values.next(piece.size / elementBytes);
        }
        if (m_plan.image) {
            writeImage(queue, m_image, *m_plan.image, piece, bytes.data());
        } else {
            queue.enqueueWriteBuffer(m_buffer, CL_TRUE, piece.offset, piece.size, bytes.data());
        }
    }
}

std::string DeviceMemory::readValues(const cl::CommandQueue& queue, ByteRange piece) const
{
    if (m_plan.image) {
        std::string pixels(piece.size, '\0');
        readImage(queue, m_image, *m_plan.image, piece, pixels.data());
        return pixels;
    }
    std::string bytes = read(queue, m_buffer, piece.offset, piece.size);
    if (!m_plan.padding) {
        return bytes;
    }
    std::string values;
    for (const ByteRange row : m_plan.padding->rowsIn(piece)) {
        values.append(bytes, row.offset, row.size);
    }
    return values;
}

void DeviceMemory::keepCopy(const cl::CommandQueue& queue)
{
    // No driver tells how much of its memory others hold, so only trying shows whether there is room.
    try {
        const cl::Buffer copy(queue.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_READ_WRITE, m_plan.bytes());
        if (m_plan.image) {
            copyFromImage(queue, m_image, *m_plan.image, copy);
        } else {
            queue.enqueueCopyBuffer(m_buffer, copy, 0, 0, m_plan.bytes());
        }
        queue.finish();
        m_pristine = copy;
    } catch (const cl::Error& error) {
        logFailure(error);
        logText("there is no room for a copy of " + m_plan.name + ", so it is restored from the host");
        m_wantsCopy = false;
    }
}

bool DeviceMemory::doWithoutCopy()
{
    m_wantsCopy = false;
    return std::exchange(m_pristine, std::nullopt).has_value();
}

std::uint64_t DeviceMemory::restore(const cl::CommandQueue& queue)
{
    if (!m_writable || !std::exchange(m_launched, true)) {
        return 0;
    }
    if (m_pristine && m_plan.image) {
        copyToImage(queue, *m_pristine, m_image, *m_plan.image);
    } else if (m_pristine) {
        queue.enqueueCopyBuffer(*m_pristine, m_buffer, 0, 0, m_plan.bytes());
    } else if (m_wantsCopy) {
        writeInitial(queue);
        keepCopy(queue);
    } else {
        // Making the values anew for each launch would take far longer than sending them.
        if (m_plan.initial.kind > Contents::Kind::Poison && !m_plan.initial.data) {
            m_plan.initial = {.kind = Contents::Kind::Data,
                .data = std::make_shared<const std::string>(materialise(m_plan.initial, m_plan.type, m_plan.count))};
        }
        writeInitial(queue);
    }
    return m_plan.bytes();
}

tensor::Mismatches DeviceMemory::verify(const cl::CommandQueue& queue, const Expectation& expected) const
{
    const auto readAll = [&](const tensor::ValuesInPieces::Take& take) {
        ContentStream wanted(expected.values, m_plan.expectedType());
        for (const ByteRange piece : pieces()) {
            const std::string got = readValues(queue, piece);
            take(got, wanted.next(got.size() / tensor::sizeOf(m_plan.type)));
        }
    };
    return tensor::findMismatches(
        {.type = m_plan.type, .wantType = m_plan.expectedType(), .count = m_plan.count, .read = readAll},
        expected.tolerance);
}

std::string DeviceMemory::changedElements(const cl::CommandQueue& queue) const
{
    const std::size_t size = tensor::sizeOf(m_plan.type);
    // Reading the copy is quicker than making its values anew.
    const bool readsCopy = m_pristine && !m_plan.padding;
    ContentStream values(m_plan.initial, m_plan.type);
    std::string bits((m_plan.count + 7) / 8, '\0');
    std::uint64_t element = 0;
    for (const ByteRange piece : pieces()) {
        const std::string now = readValues(queue, piece);
        const std::string before =
            readsCopy ? read(queue, *m_pristine, piece.offset, piece.size) : values.next(now.size() / size);
        if (now == before) {
            element += now.size() / size;
            continue;
        }
        for (std::size_t at = 0; at < now.size(); at += size, ++element) {
            if (now.compare(at, size, before, at, size) != 0) {
                bits[element / 8] =
                    static_cast<char>(static_cast<unsigned char>(bits[element / 8]) | 1U << element % 8);
            }
        }
    }
    return bits;
}

BufferOutcome DeviceMemory::inspect(const cl::CommandQueue& queue, std::uint64_t readBackBytes) const
{
    BufferOutcome outcome{.writable = m_writable};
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

    if (m_plan.expected) {
        outcome.mismatches = verify(queue, *m_plan.expected);
    }
    readBackBytes = std::min(readBackBytes, m_plan.valueBytes());
    outcome.bytes.reserve(readBackBytes);
    for (const ByteRange piece : pieces()) {
        if (outcome.bytes.size() >= readBackBytes) {
            break;
        }
        outcome.bytes += readValues(queue, piece);
    }
    outcome.bytes.resize(readBackBytes);
    return outcome;
}

} // namespace ks::runtime::opencl
