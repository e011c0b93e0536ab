#include "core/kernels/measure/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ks::kernels {
namespace {

/// How many samples at each end lie outside the interval: the most for which a fair coin shows so few heads in
/// `count` tosses with at most 0.5% chance.
std::size_t tailCount(std::size_t count)
{
    const auto tosses = static_cast<double>(count);
    double logChance = -tosses * std::numbers::ln2;
    double tail = std::exp(logChance);
    for (std::size_t heads = 1;; ++heads) {
        logChance += std::log((tosses - static_cast<double>(heads) + 1) / static_cast<double>(heads));
        tail += std::exp(logChance);
        if (tail > 0.005) {
            return heads - 1;
        }
    }
}

} // namespace

ConfidenceInterval medianIntervalOf(const std::vector<std::uint64_t>& samples)
{
    return medianIntervalOfValues({samples.begin(), samples.end()});
}

ConfidenceInterval medianIntervalOfValues(std::vector<double> samples)
{
    if (samples.empty()) {
        return {};
    }
    std::ranges::sort(samples);
    const std::size_t last = samples.size() - 1;
    const std::size_t tail = tailCount(samples.size());
    return {
        .median = (samples[last / 2] + samples[samples.size() / 2]) / 2,
        .low = samples[tail],
        .high = samples[last - tail],
        .minimum = samples[0],
        .maximum = samples[last],
    };
}

Histogram histogramOf(std::vector<std::uint64_t> samples, std::size_t mostBins)
{
    if (samples.empty()) {
        return {};
    }
    std::ranges::sort(samples);
    const auto quantile = [&](double share) {
        return static_cast<double>(samples[static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1))]);
    };
    const double fence = quantile(0.75) + 4 * (quantile(0.75) - quantile(0.25));
    const double end = std::min(quantile(1), std::max(fence, quantile(0.9)));
    const auto bins = std::clamp<std::size_t>(static_cast<std::size_t>(2 * std::sqrt(samples.size())), 1, mostBins);
    Histogram histogram{quantile(0), std::max(1.0, (end - quantile(0)) / static_cast<double>(bins))};
    histogram.counts.resize(bins);
    for (const std::uint64_t sample : samples) {
        if (const auto value = static_cast<double>(sample); value > end) {
            ++histogram.beyond;
        } else {
            ++histogram
                  .counts[std::min(bins - 1, static_cast<std::size_t>((value - histogram.start) / histogram.binWidth))];
        }
    }
    return histogram;
}

} // namespace ks::kernels
