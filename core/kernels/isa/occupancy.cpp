#include "core/kernels/isa/occupancy.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace ks::kernels {
namespace {

constexpr std::uint64_t kibibyte = 1024;
constexpr std::uint64_t largestGroup = 1024;
constexpr std::uint64_t unlimited = UINT32_MAX;

std::uint64_t dividedUp(std::uint64_t amount, std::uint64_t unit)
{
    return (amount + unit - 1) / unit;
}

std::uint64_t roundedUp(std::uint64_t amount, std::uint64_t step)
{
    return dividedUp(amount, step) * step;
}

std::uint64_t fitting(std::uint64_t room, std::uint64_t each)
{
    return each > 0 ? room / each : unlimited;
}

/// What one resource alone would allow.
struct Term {
    OccupancyLimit limit = OccupancyLimit::Nothing;
    std::uint64_t allows = 0;
};

/// Of equal terms, the first is named.
Term tightest(std::initializer_list<Term> terms)
{
    return std::ranges::min(terms, {}, &Term::allows);
}

/// `names` holds the targets that a row describes, with a space between them.
template <class Core, std::size_t count>
const Core* coreOf(const std::array<Core, count>& cores, std::string_view name)
{
    const auto* found = std::ranges::find_if(
        cores, [&](const Core& core) { return std::ranges::count(split(core.names, ' '), name) > 0; });
    return found != cores.end() ? found : nullptr;
}

struct AmdCore {
    std::string_view names;
    std::uint64_t wave;
    /// Vector registers of a SIMD, for each lane, and the step in which they are given out.
    std::uint64_t registers;
    std::uint64_t step;
    std::uint64_t mostWaves;
    std::uint64_t localBytes;
    std::uint64_t mostRegisters = 256;
    std::uint64_t mostLocalBytes = 64 * kibibyte;
};

constexpr auto amdCores = std::to_array<AmdCore>({
    {"gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90c", 64, 256, 4, 10, 64 * kibibyte},
    {"gfx90a gfx942", 64, 512, 8, 8, 64 * kibibyte, 512},
    {"gfx950", 64, 512, 8, 8, 160 * kibibyte, 512, 160 * kibibyte},
    {"gfx1010 gfx1011 gfx1012 gfx1013", 32, 1024, 8, 20, 128 * kibibyte},
    {"gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1102 gfx1103 gfx1150 gfx1152 gfx1153", 32, 1024, 16,
        16, 128 * kibibyte},
    {"gfx1100 gfx1101 gfx1151 gfx1200 gfx1201", 32, 1536, 24, 16, 128 * kibibyte},
});

std::uint64_t wavesForScalarRegisters(std::uint64_t registers)
{
    constexpr auto steps = std::to_array<std::pair<std::uint64_t, std::uint64_t>>({{80, 10}, {88, 9}, {100, 8}});
    const auto* step = std::ranges::find_if(steps, [&](const auto& each) { return registers <= each.first; });
    return step != steps.end() ? step->second : 7;
}

Occupancy occupancyOf(const AmdCore& core, const ResourceUse& use)
{
    using enum OccupancyLimit;
    constexpr std::uint64_t simds = 4;
    const bool isGcn = core.wave == 64;
    // A wave of 64 on a core for 32 takes two lanes' registers.
    const std::uint64_t widening = !isGcn && use.width == 64 ? 2 : 1;
    const std::uint64_t wavesInGroup = dividedUp(use.groupSize, core.wave * widening);
    const auto wavesOf = [&](std::uint64_t groups) { return dividedUp(groups * wavesInGroup, simds); };

    std::uint64_t groupSlots = use.groupSize <= largestGroup ? simds * core.mostWaves / wavesInGroup : 0;
    if (wavesInGroup > 1) {
        // Each such group takes a barrier.
        groupSlots = std::min<std::uint64_t>(groupSlots, isGcn ? 16 : 32);
    }
    std::uint64_t byRegisters = fitting(core.registers, roundedUp(use.registers * widening, core.step));
    if (use.registers > core.mostRegisters || byRegisters * simds < wavesInGroup) {
        byRegisters = 0;
    }
    const Term term = tightest({{Nothing, core.mostWaves}, {Registers, byRegisters},
        {LocalMemory, use.localBytes <= core.mostLocalBytes ? wavesOf(fitting(core.localBytes, use.localBytes)) : 0},
        {ScalarRegisters, isGcn ? wavesForScalarRegisters(use.scalarRegisters) : unlimited},
        {GroupSize, wavesOf(groupSlots)}});
    return {.resident = term.allows,
        .most = core.mostWaves,
        .groups = std::min(term.allows * simds / wavesInGroup, fitting(core.localBytes, use.localBytes)),
        .limit = term.limit};
}

struct NvidiaCore {
    std::string_view names;
    std::uint64_t mostWarps;
    std::uint64_t mostGroups;
    std::uint64_t localBytes;
    std::uint64_t step = 128;
    /// The driver keeps this much of each group's local memory.
    std::uint64_t reserved = kibibyte;
};

constexpr auto nvidiaCores = std::to_array<NvidiaCore>({
    {"sm_75", 32, 16, 64 * kibibyte, 256, 0},
    {"sm_80", 64, 32, 164 * kibibyte},
    {"sm_86", 48, 16, 100 * kibibyte},
    {"sm_89 sm_120 sm_120a sm_120f", 48, 24, 100 * kibibyte},
    {"sm_90 sm_90a sm_100 sm_100a sm_100f", 64, 32, 228 * kibibyte},
});

Occupancy occupancyOf(const NvidiaCore& core, const ResourceUse& use)
{
    using enum OccupancyLimit;
    constexpr std::uint64_t warp = 32;
    // An SM has four partitions, each with its own registers.
    const std::uint64_t warpsByRegisters =
        use.registers < 256 ? 4 * fitting(16384, roundedUp(warp * use.registers, 256)) : 0;
    const std::uint64_t warpsInGroup = dividedUp(use.groupSize, warp);
    const std::uint64_t groupSlots =
        use.groupSize <= largestGroup ? std::min(core.mostGroups, core.mostWarps / warpsInGroup) : 0;
    const Term term = tightest({{groupSlots * warpsInGroup == core.mostWarps ? Nothing : GroupSize, groupSlots},
        {Registers, warpsByRegisters / warpsInGroup},
        {LocalMemory, fitting(core.localBytes, roundedUp(use.localBytes + core.reserved, core.step))}});
    return {.resident = term.allows * warpsInGroup, .most = core.mostWarps, .groups = term.allows, .limit = term.limit};
}

struct IntelCore {
    std::string_view names;
    std::uint64_t engines;
    std::uint64_t threadsInEngine;
    std::uint64_t mostLocalBytes = 64 * kibibyte;
};

constexpr auto intelCores = std::to_array<IntelCore>({
    {"tgllp rkl adl-s adl-p adl-n dg1", 16, 7},
    {"dg2 dg2-g10 dg2-g11 dg2-g12 acm-g10 acm-g11 acm-g12 ats-m150 ats-m75 mtl mtl-h mtl-u", 16, 8},
    {"pvc pvc-sdv bmg bmg-g21 lnl lnl-m ptl ptl-h ptl-u", 8, 8, 128 * kibibyte},
});

Occupancy occupancyOf(const IntelCore& core, const ResourceUse& use)
{
    using enum OccupancyLimit;
    const std::uint64_t most = core.engines * core.threadsInEngine;
    const std::uint64_t threadsInGroup = dividedUp(use.groupSize, use.width > 0 ? use.width : 16);
    const std::uint64_t groupSlots = use.groupSize <= largestGroup ? most / threadsInGroup : 0;
    // A thread with twice the registers takes the place of two.
    const std::uint64_t byRegisters = use.registers <= 256 ? most / (use.registers > 128 ? 2 : 1) / threadsInGroup : 0;
    const Term term =
        tightest({{groupSlots * threadsInGroup == most ? Nothing : GroupSize, groupSlots}, {Registers, byRegisters},
            {LocalMemory, use.localBytes <= core.mostLocalBytes ? fitting(128 * kibibyte, use.localBytes) : 0}});
    return {.resident = term.allows * threadsInGroup, .most = most, .groups = term.allows, .limit = term.limit};
}

} // namespace

std::optional<Occupancy> occupancyOn(const Target& target, const ResourceUse& use)
{
    // Files may claim any figures. These bounds change no answer, and keep the sums from overflowing.
    ResourceUse bounded = use;
    bounded.groupSize = std::clamp<std::uint64_t>(use.groupSize, 1, 2 * largestGroup);
    bounded.registers = std::min(use.registers, unlimited);
    bounded.localBytes = std::min(use.localBytes, unlimited);
    bounded.width = std::min(use.width, largestGroup);
    if (const AmdCore* core = coreOf(amdCores, target.name)) {
        return occupancyOf(*core, bounded);
    }
    if (const NvidiaCore* core = coreOf(nvidiaCores, target.name)) {
        return occupancyOf(*core, bounded);
    }
    if (const IntelCore* core = coreOf(intelCores, target.name)) {
        return occupancyOf(*core, bounded);
    }
    return std::nullopt;
}

} // namespace ks::kernels
