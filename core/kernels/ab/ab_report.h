#pragma once

#include "core/kernels/measure/history.h"
#include "core/present/report.h"

namespace ks::kernels {

/// A row that leads to a saved A/B comparison.
struct ComparisonLink {
    Path file;
};

/// The verdict in one sentence, over both distributions.
present::Report comparisonReport(const AbComparison& comparison);
present::Table comparisonTable(std::vector<PastComparison> comparisons);

} // namespace ks::kernels
