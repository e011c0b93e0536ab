#pragma once

#include "core/caches/explain/explanation.h"
#include "core/present/plot.h"

namespace ks::caches {

/// Each is there only if the source can tell it.
struct CachePlots {
    std::optional<present::Plot> missesOverTime;
    std::optional<present::Plot> hitRateByCapacity;
    std::optional<present::Plot> sizeHistogram;
};

CachePlots plotsOf(const Explanation& explanation);
/// The sizes that the misses of one cause ask for. Without a cause, those of the worst one that is about a size.
present::Plot sizeHistogram(const Explanation& explanation, std::optional<std::size_t> cause = {});

} // namespace ks::caches
