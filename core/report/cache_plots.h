#pragma once

#include "core/cache/explanation.h"
#include "core/report/plot.h"

namespace ks {

Plot missesOverTime(const Explanation& explanation);
Plot hitRateByCapacity(const Explanation& explanation);
/// The sizes that the misses of one cause ask for. Without a cause, those of the worst one that is about a size.
Plot spreadOfSizes(const Explanation& explanation, std::optional<std::size_t> cause = {});

} // namespace ks
