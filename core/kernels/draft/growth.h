#pragma once

#include "core/kernels/draft/guess.h"
#include "core/kernels/draft/kernel_reading.h"

namespace ks::kernels {

/// How a count follows a draft's size N: times * N^power / over, rounded up, and extra * N^(power - 1).
struct Growth {
    std::uint64_t power = 0;
    std::uint64_t times = 1;
    std::uint64_t over = 1;
    std::uint64_t extra = 0;

    std::uint64_t at(std::uint64_t size) const;
    /// As a formula of a launch.
    std::string text() const;
};

/// A count at a size and at twice that.
struct CountsBySize {
    std::uint64_t size = 0;
    std::uint64_t first = 0;
    std::uint64_t second = 0;
};

/// An output should have no more room than is written. An input's count is known only from a sample of its reads.
enum class Fit : std::uint8_t { Tight, Generous };

/// A simple formula that gives at least both counts.
Growth fitGrowth(const CountsBySize& counts, Fit fit);
/// The global size, from the work-groups at the guess's size and at twice that.
std::vector<std::string> globalFormulas(const KernelReading& reading, const LaunchGuess& guess,
    const runtime::WorkSize& first, const runtime::WorkSize& second);

} // namespace ks::kernels
