#include "core/runtime/opencl/warm_up.h"

#include <algorithm>
#include <cmath>
#include <span>

// A rested GPU takes some tenths of a second of work to reach its full clocks. That work is cut into windows of equal
// device time, and the launch's medians in them are compared.

namespace ks::runtime::opencl {
namespace {

using namespace std::chrono_literals;

constexpr double levelWithin = 0.02;

struct Window {
    double medianNs = 0;
    std::chrono::nanoseconds work{0};
};

Window takeWindow(Stopwatch& stopwatch, const KeepBusy& keepBusy, std::chrono::nanoseconds length)
{
    const auto start = std::chrono::steady_clock::now();
    const std::chrono::nanoseconds before = stopwatch.work();
    std::vector<std::uint64_t> samples;
    std::chrono::nanoseconds work{0};
    while (work < length) {
        samples.push_back(stopwatch.sample(UINT64_MAX));
        work = stopwatch.work() - before;
        // A short launch leaves the device mostly idle, and would take seconds to fill the window.
        const auto elapsed = std::chrono::steady_clock::now() - start;
        if (work < length && samples.size() >= 3 && elapsed > length / 4 && 4 * work < elapsed) {
            keepBusy(length - work);
            work = length;
        }
    }
    const auto middle = samples.begin() + static_cast<std::ptrdiff_t>(samples.size() / 2);
    std::ranges::nth_element(samples, middle);
    return {.medianNs = static_cast<double>(*middle), .work = work};
}

bool agree(const Window& one, const Window& other)
{
    return std::abs(one.medianNs - other.medianNs) <= levelWithin * std::max(one.medianNs, other.medianNs);
}

/// On a slow ramp any two neighbours agree, but each is a little faster than the one before.
bool keepsFalling(std::span<const Window> windows)
{
    constexpr std::size_t looksAt = 4;
    const auto doesNotFall = [](const Window& earlier, const Window& later) {
        return later.medianNs > (1 - levelWithin / 4) * earlier.medianNs;
    };
    if (windows.size() < looksAt) {
        return false;
    }
    const std::span<const Window> latest = windows.last(looksAt);
    return std::ranges::adjacent_find(latest, doesNotFall) == latest.end();
}

bool goesUpAndDown(std::span<const Window> windows)
{
    std::size_t rises = 0;
    for (std::size_t index = 1; index < windows.size(); ++index) {
        if (windows[index].medianNs > windows[index - 1].medianNs) {
            ++rises;
        }
    }
    return 5 * std::min(rises, windows.size() - 1 - rises) >= windows.size();
}

WarmUp summaryOf(std::span<const Window> windows, WarmUp::Outcome outcome)
{
    std::chrono::nanoseconds work{0};
    for (const Window& window : windows) {
        if (outcome == WarmUp::Outcome::Level && agree(window, windows.back())) {
            break;
        }
        work += window.work;
    }
    return {.outcome = outcome,
        .workNs = static_cast<std::uint64_t>(work.count()),
        .firstNs = static_cast<std::uint64_t>(windows.front().medianNs),
        .lastNs = static_cast<std::uint64_t>(windows.back().medianNs)};
}

} // namespace

WarmUp warmUp(Stopwatch& stopwatch, const KeepBusy& keepBusy, bool followsAnotherTiming)
{
    constexpr auto windowLength = 100ms;
    constexpr auto leastWork = 500ms;
    constexpr auto patience = 5s;
    if (followsAnotherTiming) {
        const std::array glance{
            takeWindow(stopwatch, keepBusy, windowLength / 2), takeWindow(stopwatch, keepBusy, windowLength / 2)};
        if (agree(glance[0], glance[1])) {
            return summaryOf(glance, WarmUp::Outcome::Level);
        }
    }
    std::vector<Window> windows{takeWindow(stopwatch, keepBusy, windowLength)};
    std::chrono::nanoseconds work = windows.front().work;
    if (work > patience / 2) {
        // One such launch outlasts any ramp, and there is no time for a second to compare it with.
        return summaryOf(windows, WarmUp::Outcome::Level);
    }
    const auto end = std::chrono::steady_clock::now() + patience;
    while (true) {
        windows.push_back(takeWindow(stopwatch, keepBusy, windowLength));
        work += windows.back().work;
        const bool isLate = std::chrono::steady_clock::now() > end;
        const bool isLevel = agree(windows[windows.size() - 2], windows.back()) && !keepsFalling(windows);
        if (isLevel && (work >= leastWork || isLate)) {
            return summaryOf(windows, WarmUp::Outcome::Level);
        }
        if (isLate) {
            return summaryOf(windows, goesUpAndDown(windows) ? WarmUp::Outcome::Noisy : WarmUp::Outcome::Drifting);
        }
    }
}

} // namespace ks::runtime::opencl
