#pragma once

#include "core/base/bytes.h"

#include <span>
#include <tsl/robin_map.h>

namespace ks::runtime {

// What one warp's access costs, by the rules of NVIDIA's GPUs.

constexpr std::uint64_t sectorBytes = 32;
constexpr std::uint64_t bankCount = 32;
constexpr std::uint64_t bankBytes = 4;

/// One active lane's part in a request.
struct LaneAccess {
    std::uint32_t lane = 0;
    ByteRange bytes;
};

struct RequestCost {
    std::uint64_t actual = 0;
    std::uint64_t ideal = 0;

    bool operator==(const RequestCost&) const = default;
};

/// The distinct sectors that a request to global memory touches, and those that its distinct bytes would fill.
/// `sectors` gets their numbers.
RequestCost sectorsOf(std::span<const LaneAccess> request, std::vector<std::uint64_t>& sectors);

/// The passes over the banks that a request to local memory takes, and those that it would without conflicts.
/// The lanes are in order.
RequestCost passesOf(std::span<const LaneAccess> request);

/// The lanes whose address an earlier lane has too. An atomic serves those in turn.
std::uint64_t collisionsIn(std::span<const LaneAccess> request);

/// Sectors by number, in a bit each where they lie close together.
class SectorSet {
public:
    /// True if it was not there yet.
    bool insert(std::uint64_t sector);
    void clear() { m_words = {}; }

private:
    tsl::robin_map<std::uint64_t, std::uint64_t> m_words;
};

} // namespace ks::runtime
