#pragma once

#include "core/caches/match/rules.h"

namespace ks::caches {

/// The entry, changed only where it must be to serve the request. Dimensions are widened, not
/// replaced, so it still serves the sizes it served. Nothing if no entry can serve the request.
std::optional<descriptor::Descriptor> smallestChange(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules = RuleSet::Ge);

} // namespace ks::caches
