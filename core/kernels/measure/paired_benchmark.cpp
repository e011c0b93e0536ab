#include "core/kernels/measure/paired_benchmark.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace ks::kernels {
namespace {

using Times = std::vector<std::vector<std::uint64_t>>;

/// Each look at the results is another chance for noise to pass the rule, so only a wider margin ends the timing early.
bool allClear(const Times& times)
{
    const std::vector<std::uint64_t>& leader = times[leaderOf(times)];
    return std::ranges::all_of(times, [&](const auto& each) {
        const auto [ratio, verdict] = comparePaired(leader, each);
        return verdict == SpeedVerdict::Same || ratio.low > smallestDifference || ratio.high < 1 / smallestDifference;
    });
}

} // namespace

PairedResult comparePaired(std::span<const std::uint64_t> first, std::span<const std::uint64_t> second)
{
    std::vector<double> ratios;
    std::ranges::transform(first, second, std::back_inserter(ratios), [](std::uint64_t one, std::uint64_t other) {
        return std::max(1.0, static_cast<double>(other)) / std::max(1.0, static_cast<double>(one));
    });
    const ConfidenceInterval ratio = medianIntervalOfValues(std::move(ratios));
    if (ratio.low > 1 && ratio.median > smallestDifference) {
        return {ratio, SpeedVerdict::Slower};
    }
    if (ratio.high < 1 && ratio.median < 1 / smallestDifference) {
        return {ratio, SpeedVerdict::Faster};
    }
    if (ratio.low >= 1 / smallestDifference && ratio.high <= smallestDifference) {
        return {ratio, SpeedVerdict::Same};
    }
    return {ratio, SpeedVerdict::Unresolved};
}

std::size_t leaderOf(const Times& times)
{
    return static_cast<std::size_t>(std::ranges::min_element(times, {}, [](const auto& each) {
        return medianIntervalOf(each).median;
    }) - times.begin());
}

// A device's speed drifts with its clock, its temperature and other work, so the launches take turns and are compared
// round by round: both times of a ratio have then met the same drift. The order is shuffled, as a launch finds the
// caches as the one before has left them. The ratios are tested only after a few fixed numbers of rounds.
Result<Times> timeInterleaved(std::size_t count, const std::function<Result<std::uint64_t>(std::size_t)>& launch,
    os::Deadline overtime, const Task& task)
{
    constexpr std::uint64_t usualRounds = 100;
    constexpr std::uint64_t mostRounds = 1600;
    constexpr auto looks = std::to_array<std::uint64_t>({20, 40, usualRounds, 200, 400, 800});
    // The median of fewer rounds has no 99% confidence interval.
    constexpr std::uint64_t fewestRounds = 8;
    const os::Deadline end = std::chrono::steady_clock::now() + std::chrono::seconds(15);
    std::mt19937 generator(std::random_device{}());
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    Times timings(count);
    for (std::uint64_t round = 1; round <= mostRounds; ++round) {
        task.report({Text::tr("Timing side by side"), round, round <= usualRounds ? usualRounds : mostRounds});
        std::ranges::shuffle(order, generator);
        for (const std::size_t index : order) {
            KS_SET(timings[index].emplace_back(), launch(index));
        }
        const os::Deadline now = std::chrono::steady_clock::now();
        if ((std::ranges::count(looks, round) > 0 && allClear(timings)) || (round >= fewestRounds && now > end)
            || (round >= usualRounds && now > overtime)) {
            break;
        }
    }
    return timings;
}

} // namespace ks::kernels
