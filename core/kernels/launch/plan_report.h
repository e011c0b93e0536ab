#pragma once

#include "core/kernels/launch/planner.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// "global 64 x 4, local 8 x 4".
Text sizesText(const runtime::WorkSize& global, const runtime::WorkSize& local);
/// "f32[4,64]".
std::string typeText(const runtime::BufferPlan& buffer);
/// The kernel with its sizes, or with its number of dispatches.
Text launchSummary(const PlannedLaunch& launch);

/// What would be launched: each dispatch, and each argument's value.
present::Report planReport(const std::shared_ptr<const PlannedLaunch>& launch);
text::JsonOut planJson(const runtime::Plan& plan);

} // namespace ks::kernels
