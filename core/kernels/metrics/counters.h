#pragma once

#include "core/runtime/simulation/records.h"
#include "core/text/json.h"

#include <map>

namespace ks::kernels {

struct AccessTotals {
    std::uint64_t requests = 0;
    std::uint64_t bytes = 0;
    /// Sectors in global memory, and passes in local memory.
    std::uint64_t cost = 0;
    std::uint64_t ideal = 0;
    std::uint64_t lanes = 0;
    /// Of atomics: the lanes that had to wait for another at the same address.
    std::uint64_t collisions = 0;

    std::uint64_t excess() const { return cost - ideal; }
    /// 1 where there is no access.
    double timesIdeal() const { return ideal > 0 ? static_cast<double>(cost) / static_cast<double>(ideal) : 1; }
    AccessTotals& operator+=(const AccessTotals& more);
};

/// What a line, or a whole launch, has done.
struct Counters {
    /// Of the simulator's intermediate code, once for each warp.
    std::uint64_t instructions = 0;
    std::uint64_t laneExecutions = 0;
    std::uint64_t singleOperations = 0;
    std::uint64_t doubleOperations = 0;
    std::uint64_t integerOperations = 0;
    std::map<std::string, std::uint64_t> functions;
    std::uint64_t branches = 0;
    std::uint64_t divergent = 0;
    /// The lane executions that these branches have cost.
    std::uint64_t idleLanes = 0;
    std::map<std::pair<runtime::MemorySpace, runtime::AccessKind>, AccessTotals> accesses;

    void add(const runtime::InstructionCounts& counts);
    void add(const runtime::AccessCounts& counts);

    /// Loads, stores and atomics together.
    AccessTotals in(runtime::MemorySpace space) const;
    /// Of global and constant memory and of images.
    std::uint64_t bytesAskedFor() const;
    std::uint64_t floatOperations() const { return singleOperations + doubleOperations; }
    double laneUse() const;
};

AccessTotals totalsOf(const runtime::AccessCounts& counts);

/// Those that are 0 are left out.
text::JsonOut toJson(const Counters& counters);

} // namespace ks::kernels
