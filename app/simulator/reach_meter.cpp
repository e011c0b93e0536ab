#include "app/simulator/reach_meter.h"

#include "core/base/strings.h"

namespace ks::simulator {

ReachMeter::ReachMeter(const oclgrind::Context* context, Publish publish)
    : Plugin(context)
    , m_publish(std::move(publish))
{
}

void ReachMeter::kernelBegin(const oclgrind::KernelInvocation* invocation)
{
    m_unnamed = invocation;
    m_reach = {};
}

void ReachMeter::kernelEnd(const oclgrind::KernelInvocation* /*invocation*/)
{
    m_publish(m_reach);
    m_buffers.clear();
}

void ReachMeter::workGroupBegin(const oclgrind::WorkGroup* group)
{
    if (const oclgrind::KernelInvocation* invocation = std::exchange(m_unnamed, nullptr)) {
        m_buffers = buffersOf(*invocation, *group);
        for (const runtime::NamedBuffer& buffer : m_buffers) {
            m_reach.buffers.push_back({buffer.name});
        }
    }
}

void ReachMeter::log(oclgrind::MessageType type, const char* message)
{
    const std::string_view headline = split(message, '\n').front();
    if (type == oclgrind::ERROR
        && (headline.starts_with("Invalid") || contains(headline, "exceeds static array size"))) {
        ++m_reach.strays;
    }
}

void ReachMeter::extend(const oclgrind::Memory& memory, std::uint64_t runtime::BufferReach::* end, ByteRange bytes)
{
    if (memory.getAddressSpace() == oclgrind::AddrSpacePrivate) {
        return;
    }
    const bool isLocal = memory.getAddressSpace() == oclgrind::AddrSpaceLocal;
    const auto* buffer =
        bufferNear(m_buffers, isLocal ? runtime::MemorySpace::Local : runtime::MemorySpace::Global, bytes.offset);
    if (buffer && bytes.offset >= buffer->address) {
        std::uint64_t& farthest = m_reach.buffers[static_cast<std::size_t>(buffer - m_buffers.data())].*end;
        farthest = std::max(farthest, bytes.end() - buffer->address);
    }
}

void ReachMeter::memoryLoad(
    const oclgrind::Memory* memory, const oclgrind::WorkItem* /*item*/, std::size_t address, std::size_t size)
{
    extend(*memory, &runtime::BufferReach::read, {address, size});
}

void ReachMeter::memoryLoad(
    const oclgrind::Memory* memory, const oclgrind::WorkGroup* /*group*/, std::size_t address, std::size_t size)
{
    extend(*memory, &runtime::BufferReach::read, {address, size});
}

void ReachMeter::memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* /*item*/, std::size_t address,
    std::size_t size, const std::uint8_t* /*data*/)
{
    extend(*memory, &runtime::BufferReach::written, {address, size});
}

void ReachMeter::memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkGroup* /*group*/, std::size_t address,
    std::size_t size, const std::uint8_t* /*data*/)
{
    extend(*memory, &runtime::BufferReach::written, {address, size});
}

void ReachMeter::memoryAtomicLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* /*item*/,
    oclgrind::AtomicOp /*operation*/, std::size_t address, std::size_t size)
{
    extend(*memory, &runtime::BufferReach::read, {address, size});
    extend(*memory, &runtime::BufferReach::written, {address, size});
}

} // namespace ks::simulator
