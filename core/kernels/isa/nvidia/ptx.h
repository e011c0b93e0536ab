#pragma once

#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

bool looksLikePtx(std::string_view text);

/// The target, and each kernel's name, required group and instructions. It runs no program.
MachineCode readPtx(std::string_view text);

struct PtxOptions {
    /// Without it, the text's own, or else the oldest that ptxas has.
    std::optional<Target> target;
    std::optional<std::uint64_t> mostRegisters;
    Listing listing = Listing::Yes;
};

/// Has ptxas make a cubin of it, which alone says what registers it takes.
Result<OfflineBuild> assemblePtx(std::string text, const PtxOptions& options, const Toolbox& tools);

} // namespace ks::kernels
