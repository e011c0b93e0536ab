#pragma once

#include "core/runtime/opencl/launch.h"

#include <deque>

namespace ks::runtime::opencl {

/// Turns launches into samples of one clock.
class Stopwatch {
public:
    struct Settings {
        TimeSource clock = TimeSource::Device;
        std::uint64_t resolutionNs = 0;
        /// Null for hot caches.
        const CacheSweeper* sweeper = nullptr;
    };

    Stopwatch(Launch& launch, const LaunchLimits& limits, Settings settings);

    /// `wanted` is how many more samples will be asked for, this one included. No launch is made beyond those.
    std::uint64_t sample(std::uint64_t wanted);
    /// Samples that are there without another launch.
    bool hasWaitingSamples() const { return !m_waiting.empty(); }
    TimeSource clock() const { return m_settings.clock; }
    /// The sum of all launches so far.
    std::chrono::nanoseconds work() const { return std::chrono::nanoseconds(m_totalNs); }
    /// From enqueueing to finishing, of each launch that was waited for alone.
    const std::vector<std::uint64_t>& hostTimes() const { return m_hostNs; }

private:
    std::uint64_t nextLaunch(std::uint64_t wanted);

    Launch& m_launch;
    const LaunchLimits& m_limits;
    Settings m_settings;
    std::deque<std::uint64_t> m_waiting;
    bool m_lastWasAlone = false;
    std::uint64_t m_totalNs = 0;
    std::uint64_t m_launches = 0;
    std::vector<std::uint64_t> m_hostNs;
};

} // namespace ks::runtime::opencl
