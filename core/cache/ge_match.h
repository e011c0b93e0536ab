#pragma once

#include "core/cache/difference.h"

namespace ks {

/// GE's match (can `entry` serve `request`?) and its equality, quirks included.
Comparison compareAsGe(const Descriptor& entry, const Descriptor& request);

/// Whether two values give the same bytes in GE's attribute blob.
bool sameInGeBlob(const Value& first, const Value& second);

/// GE's bucket hash on 64-bit libstdc++. Nothing if a type or format is outside GE's tables.
std::optional<std::uint64_t> geHash(const Descriptor& descriptor);

} // namespace ks
