#pragma once

#include "core/profiles/hotspots/hotspots.h"
#include "core/profiles/onednn/onednn_times.h"

namespace ks::profiles {

/// Of all ranks, or of one.
Hotspots hotspotsOf(const OneDnnTimes& times, std::optional<std::int64_t> rank);

double reorderShareOf(const HotspotRows& rows);

/// For hotspots whose source is oneDNN. It is in onednn_report.cpp.
present::Report oneDnnReport(const std::shared_ptr<const Hotspots>& hotspots);

} // namespace ks::profiles
