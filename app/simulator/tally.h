#pragma once

#include "core/runtime/simulation/memory_model.h"
#include "core/runtime/simulation/records.h"

#include <llvm/IR/Instruction.h>

#include <map>
#include <unordered_map>

namespace ks::simulator {

/// Instructions that always run together: from the start of a block or the return from a helper, up to the next
/// branch, call of a helper or return.
struct Segment {
    const llvm::Instruction* last = nullptr;
    std::uint64_t length = 0;
    std::uint64_t warpExecutions = 0;
    std::uint64_t laneExecutions = 0;
    /// These two are of the branch at its end.
    std::uint64_t divergent = 0;
    std::uint64_t idleLanes = 0;
};

/// What tells one kind of access from another at the same place.
struct AccessSite {
    /// Null for an asynchronous copy, which the group makes as a whole.
    const llvm::Instruction* instruction = nullptr;
    runtime::MemorySpace space = runtime::MemorySpace::Global;
    runtime::AccessKind kind = runtime::AccessKind::Load;
    /// An image's filter reads texels that lie apart, and all after the first are part of its one request.
    bool isFurtherTexels = false;

    auto operator<=>(const AccessSite&) const = default;
};

/// The counts of a function as it is reached by one chain of calls, so that each caller's line gets its own.
struct Frame {
    /// By their first instructions.
    std::unordered_map<const llvm::Instruction*, Segment> segments;
    std::map<std::pair<AccessSite, const runtime::NamedBuffer*>, runtime::AccessCounts> accesses;
    /// By the call.
    std::map<const llvm::Instruction*, Frame> helpers;

    Segment& segmentAt(const llvm::Instruction& first);
};

/// The sectors of global memory that have been touched.
struct Footprint {
    runtime::SectorSet read;
    runtime::SectorSet written;
};

/// The counts of one dispatch.
class Tally {
public:
    /// `earlier` is that of the dispatches before it, and is added to.
    Tally(std::vector<runtime::NamedBuffer> buffers, Footprint& earlier);

    Frame& kernelFrame() { return m_kernel; }
    void countRequest(Frame& frame, const AccessSite& site, std::span<const runtime::LaneAccess> request);
    /// It has no lanes, so only its bytes count.
    void countGroupCopy(const AccessSite& site, ByteRange bytes);
    void endGroup() { m_group = {}; }

    void reportTo(runtime::DispatchCounts& counts) const;

private:
    /// Adds `m_sectors`.
    void addToFootprints(const runtime::NamedBuffer* buffer, runtime::AccessKind kind);

    std::vector<runtime::NamedBuffer> m_buffers;
    Frame m_kernel;
    Footprint& m_launch;
    Footprint m_group;
    std::uint64_t m_newSectors = 0;
    std::map<const runtime::NamedBuffer*, runtime::BufferFootprint> m_groupFootprints;
    std::vector<std::uint64_t> m_sectors;
};

} // namespace ks::simulator
