#pragma once

#include "core/kernels/tuning/tuning.h"
#include "core/present/report.h"

namespace ks::kernels {

constexpr const char* finalistTableName = "finalists";
constexpr const char* trialTableName = "results";

/// "TILE=8 UNROLL=2, local 16 x 4".
Text configurationText(const Configuration& configuration);
/// A time, unless the tuning's objective is none.
present::Cell scoreCell(const Tuning& tuning, double score);

/// Its first table holds the finalists, if there are any. It has no heat map: that needs a choice of axes.
present::Report report(const std::shared_ptr<const Tuning>& tuning);
/// The best score so far, over the configurations tried.
present::Plot progressPlot(const Tuning& tuning);
Text statusText(TrialStatus status);

} // namespace ks::kernels
