#include "core/runtime/opencl/stopwatch.h"

namespace ks::runtime::opencl {

Stopwatch::Stopwatch(Launch& launch, const LaunchLimits& limits, Settings settings)
    : m_launch(launch)
    , m_limits(limits)
    , m_settings(settings)
{
}

/// Waking the host costs more than a brief launch, so those are enqueued in rows. One is waited for alone between two
/// rows, which shows that it is still brief and gives the host's time.
std::uint64_t Stopwatch::nextLaunch(std::uint64_t wanted)
{
    constexpr std::uint64_t longestRow = 16;
    if (m_waiting.empty() && m_lastWasAlone && m_launch.isBrief() && m_settings.clock == TimeSource::Device) {
        const std::vector<std::uint64_t> row = m_launch.launchInARow(m_limits, std::min(wanted, longestRow));
        m_waiting.assign(row.begin(), row.end());
        m_lastWasAlone = false;
    } else if (m_waiting.empty()) {
        const Timing timing = m_launch.launch(m_limits, m_settings.sweeper);
        m_waiting.push_back(timing.by(m_settings.clock));
        m_hostNs.push_back(timing.hostNs);
        m_lastWasAlone = true;
    }
    const std::uint64_t time = m_waiting.front();
    m_waiting.pop_front();
    m_totalNs += time;
    ++m_launches;
    return time;
}

/// Under a coarse clock, a short launch reads 0 or one tick. Ticks fall anywhere within it, so the mean of many is
/// true.
std::uint64_t Stopwatch::sample(std::uint64_t wanted)
{
    constexpr std::uint64_t ticksOfSample = 20;
    constexpr std::uint64_t mostLaunches = 10'000;
    const std::uint64_t enoughNs = m_settings.clock == TimeSource::Device ? ticksOfSample * m_settings.resolutionNs : 0;
    std::uint64_t total = nextLaunch(wanted);
    std::uint64_t count = 1;
    // The mean of all launches decides. Stopping at the twentieth tick would end every sample on a long launch.
    for (; count < mostLaunches && count * m_totalNs < enoughNs * m_launches; ++count) {
        total += nextLaunch(wanted);
    }
    return (total + count / 2) / count;
}

} // namespace ks::runtime::opencl
