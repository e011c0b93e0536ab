#pragma once

#include "core/caches/recorded/recorded_answer.h"
#include "core/present/report.h"

namespace ks::caches {

/// Nothing compiled, and unserved calls took under a twentieth of the recording.
bool isCacheHarmless(const RecordedAnswer& answer);

/// The verdict, the figures and the facts: did anything compile or miss, at what cost, and what to record next.
present::Report recordedSummary(const RecordedAnswer& answer);

} // namespace ks::caches
