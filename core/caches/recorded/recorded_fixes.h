#pragma once

#include "core/caches/recorded/recorded_answer.h"

namespace ks::caches {

/// In the framework's own words: those for compiles, then for a full cache, then by the misses that each is aimed at.
/// It needs all else of the answer.
std::vector<RecordedFix> recordedFixesOf(const RecordedAnswer& answer);

} // namespace ks::caches
