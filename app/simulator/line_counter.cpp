#include "app/simulator/line_counter.h"

#include "app/simulator/instruction_facts.h"
#include "core/base/strings.h"

namespace ks::simulator {
namespace {

/// Making a work-item takes the simulator about as long as this many instructions.
constexpr std::uint64_t instructionsForWorkItem = 16;

/// The simulator keeps every result until the group ends, so a wide one uses up as much of the budget as several.
constexpr std::uint64_t resultBytesForInstruction = 16;

} // namespace

LineCounter::LineCounter(const oclgrind::Context* context, runtime::GroupSampling sampling, Publish publish)
    : Plugin(context)
    , m_sampling(sampling)
    , m_publish(std::move(publish))
{
}

void LineCounter::kernelBegin(const oclgrind::KernelInvocation* invocation)
{
    m_dispatch = std::make_unique<Dispatch>(Dispatch{.invocation = invocation, .sampler = {*invocation, m_sampling}});
}

void LineCounter::kernelEnd(const oclgrind::KernelInvocation* invocation)
{
    const std::unique_ptr<Dispatch> dispatch = std::move(m_dispatch);
    runtime::DispatchCounts& counts = dispatch->counts;
    counts.groups = dispatch->sampler.groups();
    counts.completedGroups = dispatch->sampler.completed();
    counts.kernelLine = firstLineOf(*invocation->getKernel()->getFunction());
    if (dispatch->tally) {
        dispatch->tally->reportTo(counts);
    }
    m_publish(std::move(counts));
}

void LineCounter::workGroupBegin(const oclgrind::WorkGroup* group)
{
    Dispatch& dispatch = *m_dispatch;
    if (!dispatch.tally) {
        dispatch.tally.emplace(buffersOf(*dispatch.invocation, *group), m_footprint);
    }
    const oclgrind::Size3 size = group->getGroupSize();
    const std::uint64_t items = size.x * size.y * size.z;
    dispatch.instructions = items * instructionsForWorkItem;
    for (std::uint64_t first = 0; first < items; first += runtime::warpWidth) {
        dispatch.warps.emplace_back(std::min(runtime::warpWidth, items - first),
            *dispatch.invocation->getKernel()->getFunction(), *dispatch.tally, dispatch.joinPoints);
    }
}

void LineCounter::workGroupComplete(const oclgrind::WorkGroup* /*group*/)
{
    Dispatch& dispatch = *m_dispatch;
    std::ranges::for_each(dispatch.warps, &Warp::replay);
    dispatch.warps.clear();
    dispatch.item = nullptr;
    dispatch.warp = nullptr;
    dispatch.tally->endGroup();
    dispatch.sampler.completeGroup(dispatch.instructions);
}

LaneTrace& LineCounter::traceOf(const oclgrind::WorkItem& item)
{
    Dispatch& dispatch = *m_dispatch;
    if (&item == dispatch.item) {
        return *dispatch.trace;
    }
    if (dispatch.warp) {
        dispatch.warp->replay();
    }
    const oclgrind::Size3 id = item.getLocalID();
    const oclgrind::Size3 size = item.getWorkGroup()->getGroupSize();
    const std::size_t index = id.x + size.x * (id.y + size.y * id.z);
    dispatch.item = &item;
    dispatch.warp = &dispatch.warps[index / runtime::warpWidth];
    dispatch.trace = &dispatch.warp->lane(index % runtime::warpWidth);
    dispatch.trace->accessesInRun = 0;
    dispatch.hasStepped = false;
    return *dispatch.trace;
}

void LineCounter::instructionExecuted(
    const oclgrind::WorkItem* item, const llvm::Instruction* instruction, const oclgrind::TypedValue& result)
{
    LaneTrace& trace = traceOf(*item);
    Dispatch& dispatch = *m_dispatch;
    if (dispatch.hasStepped) {
        trace.steps.back().next = instruction;
    }
    dispatch.hasStepped = endsSegment(*instruction);
    if (dispatch.hasStepped) {
        trace.steps.push_back({.accesses = std::exchange(trace.accessesSinceStep, 0)});
        trace.accessesInRun = 0;
    }
    dispatch.instructions += 1 + std::uint64_t{result.size} * result.num / resultBytesForInstruction;
    if (dispatch.instructions > m_sampling.groupLimit) {
        // This is the one way to make Oclgrind leave a group.
        dispatch.counts.cutShort = true;
        throw oclgrind::FatalError("The instruction limit is reached", __FILE__, __LINE__);
    }
}

void LineCounter::log(oclgrind::MessageType type, const char* message)
{
    if (!m_dispatch || m_dispatch->counts.cutShort || type != oclgrind::ERROR) {
        return;
    }
    const std::vector<std::string_view> lines = split(message, '\n');
    if (lines.size() > 1 && lines[0].starts_with(runtime::simulatorFault)) {
        m_dispatch->counts.fault = lines[1];
    } else {
        ++m_dispatch->counts.errors;
    }
}

void LineCounter::memoryAllocated(const oclgrind::Memory* memory, std::size_t /*address*/, std::size_t /*size*/,
    cl_mem_flags /*flags*/, const std::uint8_t* /*data*/)
{
    // New buffers may get the addresses of old ones.
    if (memory->getAddressSpace() == oclgrind::AddrSpaceGlobal) {
        m_footprint = {};
    }
}

void LineCounter::addAccess(
    const oclgrind::Memory& memory, const oclgrind::WorkItem& item, runtime::AccessKind kind, ByteRange bytes)
{
    // Private variables say nothing about a GPU's registers, and a bad access is counted as an error.
    if (memory.getAddressSpace() == oclgrind::AddrSpacePrivate || !memory.isAddressValid(bytes.offset, bytes.size)) {
        return;
    }
    const llvm::Instruction& instruction = *item.getCurrentInstruction();
    const auto space = memory.getAddressSpace() == oclgrind::AddrSpaceLocal ? runtime::MemorySpace::Local
                                                                            : globalSpaceOf(instruction, kind);
    if (!space) {
        return;
    }
    traceOf(item).add({.instruction = &instruction,
        .address = bytes.offset,
        .size = static_cast<std::uint32_t>(bytes.size),
        .space = *space,
        .kind = kind,
        .vectorBytes = static_cast<std::uint16_t>(vectorBytesOf(instruction))});
    ++m_dispatch->instructions;
}

void LineCounter::addGroupCopy(const oclgrind::Memory& memory, runtime::AccessKind kind, ByteRange bytes)
{
    const bool isLocal = memory.getAddressSpace() == oclgrind::AddrSpaceLocal;
    m_dispatch->tally->countGroupCopy(
        {.space = isLocal ? runtime::MemorySpace::Local : runtime::MemorySpace::Global, .kind = kind}, bytes);
    ++m_dispatch->instructions;
}

void LineCounter::memoryLoad(
    const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address, std::size_t size)
{
    addAccess(*memory, *item, runtime::AccessKind::Load, {address, size});
}

void LineCounter::memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
    std::size_t size, const std::uint8_t* /*data*/)
{
    addAccess(*memory, *item, runtime::AccessKind::Store, {address, size});
}

void LineCounter::memoryAtomicLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* item,
    oclgrind::AtomicOp /*operation*/, std::size_t address, std::size_t size)
{
    addAccess(*memory, *item, runtime::AccessKind::Atomic, {address, size});
}

void LineCounter::memoryLoad(
    const oclgrind::Memory* memory, const oclgrind::WorkGroup* /*group*/, std::size_t address, std::size_t size)
{
    addGroupCopy(*memory, runtime::AccessKind::Load, {address, size});
}

void LineCounter::memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkGroup* /*group*/, std::size_t address,
    std::size_t size, const std::uint8_t* /*data*/)
{
    addGroupCopy(*memory, runtime::AccessKind::Store, {address, size});
}

} // namespace ks::simulator
