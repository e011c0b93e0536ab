#pragma once

#include "core/runtime/protocol/messages.h"

namespace ks::runtime {

// OpenCL's numbers for our enumerators, in their order. The worker and the capture layer translate in opposite ways.

constexpr auto channelOrderCodes =
    std::to_array<std::uint32_t>({0x10B0, 0x10B1, 0x10B2, 0x10B3, 0x10B5, 0x10B6, 0x10B7, 0x10B8, 0x10B9});
constexpr auto channelTypeCodes = std::to_array<std::uint32_t>(
    {0x10D0, 0x10D1, 0x10D2, 0x10D3, 0x10D7, 0x10D8, 0x10D9, 0x10DA, 0x10DB, 0x10DC, 0x10DD, 0x10DE});
constexpr auto addressingCodes = std::to_array<std::uint32_t>({0x1130, 0x1131, 0x1132, 0x1133, 0x1134});

/// From the answers of clGetKernelArgInfo, which are all 0 where the driver has none.
inline Parameter describedParameter(
    std::string name, std::string type, std::uint32_t address, std::uint32_t access, std::uint64_t typeQualifiers)
{
    using enum Parameter::Space;
    constexpr std::uint32_t addressGlobal = 0x119B;
    constexpr std::uint32_t accessReadOnly = 0x11A0;
    constexpr std::uint64_t typeConst = 1;
    constexpr std::array spaces{Global, Local, Constant, Private};
    Parameter::Space space = Unknown;
    if (address >= addressGlobal && address - addressGlobal < spaces.size()) {
        space = spaces.at(address - addressGlobal);
    }
    const bool readOnly =
        (typeQualifiers & typeConst) != 0 || (!type.ends_with('*') && access == accessReadOnly) || space == Constant;
    return {.name = std::move(name), .type = std::move(type), .space = space, .readOnly = readOnly};
}

} // namespace ks::runtime
