#pragma once

#include "core/profiles/hotspots/hotspots.h"

namespace ks::profiles {

/// The costliest first. It needs all else of the hotspots but the comparison.
std::vector<Finding> findingsIn(const Hotspots& hotspots);

/// Which rank the others wait for, and by how much. There must be one.
Text slowestText(const Hotspots& hotspots);

} // namespace ks::profiles
