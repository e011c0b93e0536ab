#pragma once

#include "core/kernels/isa/target.h"

namespace ks::kernels {

/// What one work-group takes of a GPU's core.
struct ResourceUse {
    /// Of each work-item. For Intel, of each thread: 128 or 256.
    std::uint64_t registers = 0;
    std::uint64_t scalarRegisters = 0;
    std::uint64_t localBytes = 0;
    std::uint64_t groupSize = 0;
    /// The work-items of a wave, or Intel's SIMD width. 0 is the target's usual one.
    std::uint64_t width = 0;
};

enum class OccupancyLimit : std::uint8_t { Nothing, Registers, LocalMemory, ScalarRegisters, GroupSize };

/// How many waves a core holds at once, which hide each other's waits for memory.
struct Occupancy {
    /// For AMD, waves of a SIMD; for NVIDIA, warps of an SM; for Intel, threads of an Xe core. 0 if it cannot launch.
    std::uint64_t resident = 0;
    std::uint64_t most = 0;
    /// The work-groups that a core holds.
    std::uint64_t groups = 0;
    OccupancyLimit limit = OccupancyLimit::Nothing;

    double share() const { return static_cast<double>(resident) / static_cast<double>(most); }
};

/// None for a target whose core is not known.
std::optional<Occupancy> occupancyOn(const Target& target, const ResourceUse& use);

} // namespace ks::kernels
