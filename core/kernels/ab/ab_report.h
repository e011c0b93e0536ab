#pragma once

#include "core/kernels/measure/history.h"
#include "core/present/report.h"

namespace ks::kernels {

/// A row that leads to a saved A/B comparison.
struct AttemptLink {
    Path file;
};

/// The verdict in one sentence, over both distributions.
present::Report attemptReport(const Attempt& attempt);
present::Table attemptTable(std::vector<PastAttempt> attempts);

} // namespace ks::kernels
