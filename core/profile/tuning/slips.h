#pragma once

#include "core/launch/planner.h"

namespace ks {

/// Warnings of what would make a tuning mean less than it seems to. `plan` is the untuned one.
Problems slipsIn(const LaunchPlanner& planner, const Plan& plan);

} // namespace ks
