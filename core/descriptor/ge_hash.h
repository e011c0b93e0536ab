#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::descriptor {

/// GE's bucket hash on 64-bit libstdc++. Nothing if a type or format is outside GE's tables.
std::optional<std::uint64_t> geHash(const Descriptor& descriptor);

} // namespace ks::descriptor
