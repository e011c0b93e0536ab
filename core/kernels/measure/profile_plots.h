#pragma once

#include "core/kernels/measure/history.h"
#include "core/present/plot.h"

namespace ks::kernels {

/// The histogram, the samples in order, the timeline and the roofline.
std::vector<present::Plot> plotsOf(const Profile& profile);
present::Plot historyPlot(const std::vector<PastProfile>& history);

} // namespace ks::kernels
