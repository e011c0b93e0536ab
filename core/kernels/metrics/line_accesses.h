#pragma once

#include "core/kernels/metrics/counters.h"
#include "core/kernels/metrics/simulation.h"

namespace ks::kernels {

/// The accesses of one kind that a line makes to one buffer.
struct LineAccesses {
    runtime::CodePlace place;
    runtime::MemorySpace space = runtime::MemorySpace::Global;
    runtime::AccessKind kind = runtime::AccessKind::Load;
    std::string buffer;
    AccessTotals totals;
    /// Of neighbouring lanes, in the requests that cost more than their ideal.
    std::map<std::uint64_t, std::uint64_t> pairsByStride;
    std::uint64_t pairs = 0;

    /// In bytes, if most neighbours keep one.
    std::optional<std::uint64_t> stride() const;
    /// What a lane moves at once.
    std::uint64_t laneBytes() const { return totals.bytes / std::max<std::uint64_t>(totals.lanes, 1); }
    /// How the lanes' addresses lie, as the end of a sentence.
    Text pattern() const;
};

std::vector<LineAccesses> accessesByLine(const SimulatedStep& step);

} // namespace ks::kernels
