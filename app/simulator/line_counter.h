#pragma once

#include "app/simulator/buffer_names.h"
#include "app/simulator/group_sampler.h"
#include "app/simulator/warp.h"

namespace ks::simulator {

/// Traces the work-items of sampled groups, has their warps replayed, and publishes the counts of each dispatch.
class LineCounter : public oclgrind::Plugin {
public:
    LineCounter(const oclgrind::Context* context, runtime::GroupSampling sampling, Publish publish);

    /// One thread makes the sample the same in every run.
    bool isThreadSafe() const override { return false; }

    void kernelBegin(const oclgrind::KernelInvocation* invocation) override;
    void kernelEnd(const oclgrind::KernelInvocation* invocation) override;
    void workGroupBegin(const oclgrind::WorkGroup* group) override;
    void workGroupComplete(const oclgrind::WorkGroup* group) override;
    void instructionExecuted(const oclgrind::WorkItem* item, const llvm::Instruction* instruction,
        const oclgrind::TypedValue& result) override;
    void log(oclgrind::MessageType type, const char* message) override;

    void memoryAllocated(const oclgrind::Memory* memory, std::size_t address, std::size_t size, cl_mem_flags flags,
        const std::uint8_t* data) override;
    void memoryLoad(
        const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address, std::size_t size) override;
    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
        std::size_t size, const std::uint8_t* data) override;
    /// Every atomic operation comes here once, whether or not it then stores.
    void memoryAtomicLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, oclgrind::AtomicOp operation,
        std::size_t address, std::size_t size) override;
    void memoryLoad(const oclgrind::Memory* memory, const oclgrind::WorkGroup* group, std::size_t address,
        std::size_t size) override;
    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkGroup* group, std::size_t address,
        std::size_t size, const std::uint8_t* data) override;

private:
    /// The state of one dispatch.
    struct Dispatch {
        const oclgrind::KernelInvocation* invocation;
        GroupSampler sampler;
        runtime::DispatchCounts counts;
        /// From the first group on.
        std::optional<Tally> tally;
        JoinPoints joinPoints;
        std::vector<Warp> warps;
        /// Of the group that runs.
        std::uint64_t instructions = 0;
        /// The work-item that runs, with its warp and its trace.
        const oclgrind::WorkItem* item = nullptr;
        Warp* warp = nullptr;
        LaneTrace* trace = nullptr;
        /// Its last step does not yet say where it has led.
        bool hasStepped = false;
    };

    LaneTrace& traceOf(const oclgrind::WorkItem& item);
    void addAccess(
        const oclgrind::Memory& memory, const oclgrind::WorkItem& item, runtime::AccessKind kind, ByteRange bytes);
    void addGroupCopy(const oclgrind::Memory& memory, runtime::AccessKind kind, ByteRange bytes);

    runtime::GroupSampling m_sampling;
    Publish m_publish;
    Footprint m_footprint;
    std::unique_ptr<Dispatch> m_dispatch;
};

} // namespace ks::simulator
