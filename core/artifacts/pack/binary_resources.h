#pragma once

#include "core/base/path.h"
#include "core/base/text.h"

#include <optional>

namespace ks::artifacts {

/// What a GPU's binary takes of a core.
struct BinaryResources {
    std::uint64_t registers = 0;
    std::uint64_t scratchBytes = 0;
    /// None for a target whose core is not known.
    std::optional<double> occupancy;
    Text occupancyText;
};

/// Reads them from a binary and the metadata beside it. Only `kernels` knows GPUs' binaries, so callers pass it in.
using BinaryMeter = std::optional<BinaryResources> (*)(const Path& binary);

} // namespace ks::artifacts
