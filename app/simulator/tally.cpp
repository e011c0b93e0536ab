#include "app/simulator/tally.h"

#include "app/simulator/instruction_facts.h"

#include <algorithm>

namespace ks::simulator {
namespace {

void countStrides(std::span<const runtime::LaneAccess> request, runtime::AccessCounts& counts)
{
    // Accesses with more strides than this are scattered, and none is worth naming.
    constexpr std::size_t mostStrides = 16;
    for (std::size_t index = 1; index < request.size(); ++index) {
        const auto [low, high] = std::minmax(request[index - 1].bytes.offset, request[index].bytes.offset);
        ++counts.pairs;
        if (const auto known = std::ranges::find(counts.strides, high - low, &runtime::StrideCount::bytes);
            known != counts.strides.end()) {
            ++known->pairs;
        } else if (counts.strides.size() < mostStrides) {
            counts.strides.push_back({.bytes = high - low, .pairs = 1});
        }
    }
}

void reportSegment(const llvm::Instruction& first, const Segment& segment, const llvm::Instruction* kernelCall,
    runtime::DispatchCounts& all)
{
    for (const llvm::Instruction* each = &first; each != segment.last->getNextNode(); each = each->getNextNode()) {
        if (!isWork(*each)) {
            continue;
        }
        runtime::InstructionCounts counts{.place = placeOf(*each, kernelCall),
            .warpExecutions = segment.warpExecutions,
            .laneExecutions = segment.laneExecutions};
        countOperations(*each, counts);
        if (each->isTerminator() && each->getNumSuccessors() > 1) {
            counts.branches = segment.warpExecutions;
            counts.divergent = segment.divergent;
            counts.idleLanes = segment.idleLanes;
        }
        all.instructions.push_back(std::move(counts));
    }
}

void reportFrame(const Frame& frame, const llvm::Instruction* kernelCall, runtime::DispatchCounts& all)
{
    for (const auto& [first, segment] : frame.segments) {
        reportSegment(*first, segment, kernelCall, all);
    }
    for (const auto& [key, counts] : frame.accesses) {
        const auto& [site, buffer] = key;
        runtime::AccessCounts& reported = all.accesses.emplace_back(counts);
        reported.space = site.space;
        reported.kind = site.kind;
        if (site.instruction) {
            reported.place = placeOfAccess(*site.instruction, kernelCall);
        }
        if (buffer) {
            reported.buffer = buffer->name;
        }
    }
    for (const auto& [call, helper] : frame.helpers) {
        reportFrame(helper, kernelCall ? kernelCall : call, all);
    }
}

/// Constant memory and images lie in the simulator's global memory.
runtime::MemorySpace homeOf(runtime::MemorySpace space)
{
    return space == runtime::MemorySpace::Local ? space : runtime::MemorySpace::Global;
}

} // namespace

Segment& Frame::segmentAt(const llvm::Instruction& first)
{
    Segment& segment = segments[&first];
    for (const llvm::Instruction* each = &first; !segment.last; each = each->getNextNode()) {
        if (isWork(*each)) {
            ++segment.length;
        }
        if (endsSegment(*each)) {
            segment.last = each;
        }
    }
    return segment;
}

Tally::Tally(std::vector<runtime::NamedBuffer> buffers, Footprint& earlier)
    : m_buffers(std::move(buffers))
    , m_launch(earlier)
{
}

void Tally::countRequest(Frame& frame, const AccessSite& site, std::span<const runtime::LaneAccess> request)
{
    const auto* buffer = runtime::bufferNear(m_buffers, homeOf(site.space), request.front().bytes.offset);
    runtime::AccessCounts& counts = frame.accesses[{site, buffer}];
    if (!site.isFurtherTexels) {
        ++counts.requests;
        counts.lanes += request.size();
    }
    if (site.kind == runtime::AccessKind::Atomic) {
        counts.collisions += runtime::collisionsIn(request);
    }
    for (const runtime::LaneAccess& access : request) {
        counts.bytes += access.bytes.size;
    }
    runtime::RequestCost cost;
    if (site.space == runtime::MemorySpace::Local) {
        cost = runtime::passesOf(request);
    } else {
        cost = runtime::sectorsOf(request, m_sectors);
        addToFootprints(buffer, site.kind);
    }
    // Constant memory and images have caches and layouts of their own, which are not modelled.
    if (site.space == homeOf(site.space)) {
        counts.cost += cost.actual;
        counts.ideal += cost.ideal;
        if (cost.actual > cost.ideal) {
            countStrides(request, counts);
        }
    }
}

void Tally::countGroupCopy(const AccessSite& site, ByteRange bytes)
{
    const auto* buffer = runtime::bufferNear(m_buffers, site.space, bytes.offset);
    m_kernel.accesses[{site, buffer}].bytes += bytes.size;
    if (site.space == runtime::MemorySpace::Global) {
        runtime::sectorsOf(std::array{runtime::LaneAccess{.bytes = bytes}}, m_sectors);
        addToFootprints(buffer, site.kind);
    }
}

void Tally::addToFootprints(const runtime::NamedBuffer* buffer, runtime::AccessKind kind)
{
    const auto add = [&](runtime::SectorSet& ofGroup, runtime::SectorSet& ofLaunch, std::uint64_t& count) {
        for (const std::uint64_t sector : m_sectors) {
            if (!ofGroup.insert(sector)) {
                continue;
            }
            ++count;
            if (ofLaunch.insert(sector)) {
                ++m_newSectors;
            }
        }
    };
    runtime::BufferFootprint& footprint = m_groupFootprints[buffer];
    if (kind != runtime::AccessKind::Store) {
        add(m_group.read, m_launch.read, footprint.sectorsRead);
    }
    if (kind != runtime::AccessKind::Load) {
        add(m_group.written, m_launch.written, footprint.sectorsWritten);
    }
}

void Tally::reportTo(runtime::DispatchCounts& counts) const
{
    reportFrame(m_kernel, nullptr, counts);
    for (const auto& [buffer, footprint] : m_groupFootprints) {
        counts.groupFootprints.push_back(footprint);
        if (buffer) {
            counts.groupFootprints.back().buffer = buffer->name;
        }
    }
    counts.newSectors = m_newSectors;
}

} // namespace ks::simulator
