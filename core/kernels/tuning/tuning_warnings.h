#pragma once

#include "core/kernels/launch/planner.h"

namespace ks::kernels {

/// Warnings of what would make a tuning mean less than it seems to. `plan` is the untuned one.
Problems tuningWarnings(const LaunchPlanner& planner, const runtime::Plan& plan);

} // namespace ks::kernels
