#pragma once

#include "core/kernels/measure/history.h"
#include "core/present/plot.h"
#include "core/present/timeline.h"

namespace ks::kernels {

/// The histogram, the samples in order and the roofline.
std::vector<present::Plot> plotsOf(const Profile& profile);
/// The dispatches of the last launch, with a lane for each kernel.
present::Timeline timelineOf(const Profile& profile);
present::Plot historyPlot(const std::vector<PastProfile>& history);

} // namespace ks::kernels
