#pragma once

#include "core/cache/rules.h"

namespace ks {

/// The entry, changed only where it must be to serve the request. Dimensions are widened, not
/// replaced, so it still serves the sizes it served. Nothing if no entry can serve the request.
std::optional<Descriptor> smallestChange(
    const Descriptor& entry, const Descriptor& request, RuleSet rules = RuleSet::Ge);

} // namespace ks
