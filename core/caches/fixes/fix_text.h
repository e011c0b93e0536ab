#pragma once

#include "core/caches/explain/explanation.h"
#include "core/present/report.h"

namespace ks::caches {

/// What to do.
Text fixText(const Explanation& explanation, const Fix& fix);
/// "misses: 1,583 now, 380 in a simulation".
Text gainText(const Explanation& explanation, const Fix& fix);
/// Green only for a fix that is firmly predicted, and does not double the work.
Severity severityOf(const Explanation& explanation, const Fix& fix);
/// "115% more multiply-adds".
Text extraWorkText(const ExtraWork& work);

} // namespace ks::caches
