#pragma once

#include "core/profile/history.h"
#include "core/report/plot.h"

namespace ks {

/// The histogram, the samples in order, the timeline and the roofline.
std::vector<Plot> plotsOf(const Profile& profile);
Plot historyPlot(const std::vector<PastProfile>& history);

} // namespace ks
