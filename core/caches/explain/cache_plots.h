#pragma once

#include "core/caches/explain/explanation.h"
#include "core/present/plot.h"

namespace ks::caches {

present::Plot missesOverTime(const Explanation& explanation);
present::Plot hitRateByCapacity(const Explanation& explanation);
/// The sizes that the misses of one cause ask for. Without a cause, those of the worst one that is about a size.
present::Plot spreadOfSizes(const Explanation& explanation, std::optional<std::size_t> cause = {});

} // namespace ks::caches
