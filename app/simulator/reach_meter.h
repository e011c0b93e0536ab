#pragma once

#include "app/simulator/buffer_names.h"

namespace ks::simulator {

/// Publishes how far each dispatch reads and writes into each buffer.
class ReachMeter : public oclgrind::Plugin {
public:
    ReachMeter(const oclgrind::Context* context, Publish publish);

    bool isThreadSafe() const override { return false; }
    void kernelBegin(const oclgrind::KernelInvocation* invocation) override;
    void kernelEnd(const oclgrind::KernelInvocation* invocation) override;
    void workGroupBegin(const oclgrind::WorkGroup* group) override;
    void log(oclgrind::MessageType type, const char* message) override;
    void memoryLoad(
        const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address, std::size_t size) override;
    void memoryLoad(const oclgrind::Memory* memory, const oclgrind::WorkGroup* group, std::size_t address,
        std::size_t size) override;
    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
        std::size_t size, const std::uint8_t* data) override;
    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkGroup* group, std::size_t address,
        std::size_t size, const std::uint8_t* data) override;
    void memoryAtomicLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, oclgrind::AtomicOp operation,
        std::size_t address, std::size_t size) override;

private:
    void extend(const oclgrind::Memory& memory, std::uint64_t runtime::BufferReach::* end, ByteRange bytes);

    Publish m_publish;
    /// Until its first group has begun.
    const oclgrind::KernelInvocation* m_unnamed = nullptr;
    std::vector<runtime::NamedBuffer> m_buffers;
    runtime::DispatchReach m_reach;
};

} // namespace ks::simulator
