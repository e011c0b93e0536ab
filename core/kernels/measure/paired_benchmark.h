#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/kernels/measure/statistics.h"
#include "core/os/child_process.h"

namespace ks::kernels {

enum class SpeedVerdict : std::uint8_t { Faster, Same, Slower, Unresolved };
constexpr auto speedVerdictNames = std::to_array<std::string_view>({"faster", "same", "slower", "unresolved"});

/// Differences below this factor are not called differences.
constexpr double smallestDifference = 1.05;

struct PairedResult {
    /// The second's time over the first's, round by round.
    ConfidenceInterval ratio;
    /// What the second is, compared with the first.
    SpeedVerdict verdict = SpeedVerdict::Unresolved;
};

/// Both have one time for each round.
PairedResult comparePaired(std::span<const std::uint64_t> first, std::span<const std::uint64_t> second);

/// Launches each once a round, in random order, until every one is clearly the same as the fastest or clearly not.
/// It takes at most about 15 seconds, and goes past 100 rounds only until `overtime`. `launch` times one of them.
Result<std::vector<std::vector<std::uint64_t>>> timeInterleaved(std::size_t count,
    const std::function<Result<std::uint64_t>(std::size_t)>& launch, os::Deadline overtime, const Task& task);

/// The position of the lowest median.
std::size_t leaderOf(const std::vector<std::vector<std::uint64_t>>& times);

} // namespace ks::kernels
