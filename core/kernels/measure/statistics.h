#pragma once

#include "core/runtime/protocol/messages.h"

#include <span>

namespace ks::kernels {

/// The median of some samples with its confidence interval, and their range.
struct ConfidenceInterval {
    double median = 0;
    /// The median's 99% interval, from order statistics. Below 8 samples it is their whole range.
    double low = 0;
    double high = 0;
    double minimum = 0;
    double maximum = 0;

    /// The farther end of the interval, as a share of the median.
    double precision() const { return median > 0 ? std::max(median - low, high - median) / median : 0; }
};

ConfidenceInterval medianIntervalOf(const std::vector<std::uint64_t>& samples);
ConfidenceInterval medianIntervalOfValues(std::vector<double> samples);

struct Histogram {
    double start = 0;
    double binWidth = 1;
    std::vector<std::uint64_t> counts;
    /// Samples past the last bin. A few far outliers would otherwise squeeze the rest into one.
    std::uint64_t beyond = 0;
};

Histogram histogramOf(std::vector<std::uint64_t> samples, std::size_t mostBins);

} // namespace ks::kernels
