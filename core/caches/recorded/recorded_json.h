#pragma once

#include "core/caches/recorded/recorded_answer.h"
#include "core/text/json.h"

namespace ks::caches {

/// The keys of a replay's answer that apply, and `cache`, `processes` and `variants`.
text::JsonOut toJson(const RecordedAnswer& answer);
text::JsonOut toJson(const RecordedAnswer& answer, const RecordedComparison& baseline);
/// One line of `explain --each`.
text::JsonOut requestJson(const RecordedAnswer& answer, CallPlace place, std::uint64_t index);
/// Adds `paths`, `aclop_calls`, `compiles` and `aclnn`.
void addCounts(text::JsonOut& process, const ProcessCounts& counts);

} // namespace ks::caches
