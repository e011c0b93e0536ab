#pragma once

#include "core/artifacts/pack/binary_resources.h"

namespace ks::kernels {

/// An artifacts::BinaryMeter for cubins and AMD code objects. It runs no program, and gives nothing for any other file.
std::optional<artifacts::BinaryResources> measureBinary(const Path& binary);

} // namespace ks::kernels
