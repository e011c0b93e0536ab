#pragma once

#include "core/cache/baseline.h"
#include "core/platform/json.h"
#include "core/report/report.h"

namespace ks {

/// Its tables: causes, fixes, with a baseline the new misses, then requests, entries, ranges and capacities.
Report explanationReport(
    const std::shared_ptr<const Explanation>& explanation, const std::optional<BaselineComparison>& baseline);

JsonOut toJson(const Explanation& explanation, const std::optional<BaselineComparison>& baseline);
/// Those of the sources, and of options that do not apply to them.
Problems problemsOf(const Explanation& explanation);
/// One line of `explain --each`.
JsonOut requestJson(const Explanation& explanation, std::size_t index);

} // namespace ks
