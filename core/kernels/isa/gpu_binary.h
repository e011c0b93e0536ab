#pragma once

#include "core/artifacts/payload/payload.h"
#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

/// Whether this is an AMD code object, a zebin, a cubin or PTX.
bool isGpuBinary(std::string_view bytes);
bool holdsGpuCode(const artifacts::Payload& payload);

/// What the JSON beside a binary of Triton's or AKG's says of its launch.
struct CompanionFacts {
    std::optional<std::uint64_t> groupSize;
    std::optional<std::uint64_t> warps;
    /// Triton asks for it at the launch.
    std::uint64_t localBytes = 0;
    std::optional<std::uint64_t> mostRegisters;
};

/// Nothing if there is no such file.
CompanionFacts companionOf(const Path& binary);

/// `target` is for PTX, which serves several.
Result<MachineCode> readGpuBinary(const std::string& bytes, const std::optional<Target>& target,
    const CompanionFacts& companion, const Toolbox& tools);

} // namespace ks::kernels
