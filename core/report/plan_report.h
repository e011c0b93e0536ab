#pragma once

#include "core/launch/planner.h"
#include "core/platform/json.h"
#include "core/report/report.h"

namespace ks {

/// "global 64 x 4, local 8 x 4".
Text sizesText(const WorkSize& global, const WorkSize& local);
/// "f32[4,64]".
std::string typeText(const BufferPlan& buffer);
/// The kernel with its sizes, or with its number of dispatches.
Text launchSummary(const PlannedLaunch& launch);

/// What would be launched: each dispatch, and each argument's value.
Report planReport(const std::shared_ptr<const PlannedLaunch>& launch);
JsonOut planJson(const Plan& plan);

} // namespace ks
