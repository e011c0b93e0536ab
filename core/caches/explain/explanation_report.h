#pragma once

#include "core/caches/explain/baseline.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

/// Its tables: causes, fixes, with a baseline the new misses, then requests, entries, ranges and capacities.
present::Report explanationReport(
    const std::shared_ptr<const Explanation>& explanation, const std::optional<BaselineComparison>& baseline);

text::JsonOut toJson(const Explanation& explanation, const std::optional<BaselineComparison>& baseline);
/// Those of the sources, and of options that do not apply to them.
Problems problemsOf(const Explanation& explanation);
/// One line of `explain --each`.
text::JsonOut requestJson(const Explanation& explanation, std::size_t index);

} // namespace ks::caches
