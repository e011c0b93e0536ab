#pragma once

#include "core/profile/history.h"
#include "core/report/report.h"

namespace ks {

/// The verdict in one sentence, over both distributions.
Report attemptReport(const Attempt& attempt);
Table attemptTable(std::vector<PastAttempt> attempts);

} // namespace ks
