#pragma once

#include "core/base/task.h"
#include "core/kernels/isa/target.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

struct OfferedTarget {
    Target target;
    /// What to install for it. Empty if it is available.
    Text missing;

    bool isAvailable() const { return missing.empty(); }
};

struct TargetList {
    /// By vendor, the usual ones first.
    std::vector<OfferedTarget> targets;
};

/// Asks the installed compilers. A vendor without one is listed by its usual targets.
Result<TargetList> listTargets(const Task& task);
present::Report report(const TargetList& list);
text::JsonOut toJson(const TargetList& list);

} // namespace ks::kernels
