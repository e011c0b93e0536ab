#pragma once

#include "core/launch/acl/tuner_table.h"
#include "core/profile/tuning/tuning.h"
#include "core/report/report.h"

namespace ks {

/// "TILE=8 UNROLL=2, local 16 x 4".
Text configurationText(const Configuration& configuration);
/// A time, unless the tuning's objective is none.
Cell scoreCell(const Tuning& tuning, double score);

/// Its first table holds the finalists, if there are any. It has no heat map: that needs a choice of axes.
Report tuningReport(const std::shared_ptr<const Tuning>& tuning);
Report tunerTableReport(acl::TunerTable table);

} // namespace ks
