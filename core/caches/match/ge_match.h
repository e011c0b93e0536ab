#pragma once

#include "core/descriptor/difference.h"

namespace ks::caches {

/// GE's match (can `entry` serve `request`?) and its equality, quirks included.
descriptor::Comparison compareAsGe(const descriptor::Descriptor& entry, const descriptor::Descriptor& request);

/// Whether two values give the same bytes in GE's attribute blob.
bool sameInGeBlob(const descriptor::Value& first, const descriptor::Value& second);

} // namespace ks::caches
