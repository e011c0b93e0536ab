#pragma once

#include "core/present/timeline.h"
#include "core/profiles/ascend/profile.h"
#include <map>

namespace ks::profiles {

/// Which kernels count: all, or those that touch a range of the recording's clock.
struct TimeFilter {
    std::optional<present::TimeRange> range;
    Nanoseconds origin = 0;

    bool accepts(Nanoseconds start, Nanoseconds end) const
    {
        return !range
            || (static_cast<double>(end - origin) >= range->from && static_cast<double>(start - origin) <= range->to);
    }
    /// The part of a kernel that is within the range.
    Kernel clipped(Kernel kernel) const;
};

/// What the device did from its first kernel to its last. Kernels that overlap count once.
struct TimeSplit {
    double computingNs = 0;
    double communicationNs = 0;
    /// The part of the communication during which nothing was computed.
    double exposedNs = 0;
    double idleNs = 0;

    double wholeNs() const { return computingNs + exposedNs + idleNs; }
    TimeSplit& operator+=(const TimeSplit& other);
    TimeSplit dividedBy(std::size_t count) const;
};

struct DeviceTime {
    TimeSplit whole;
    /// A pause belongs to the step of the kernel before it.
    std::map<std::int32_t, TimeSplit> steps;
};

/// Of the range alone. Nothing if the process records no times, or no kernel passes the filter.
std::optional<DeviceTime> deviceTimeOf(const ProfiledProcess& process, const TimeFilter& filter);

enum class Bound : std::uint8_t { Computing, Communication, Idle };
/// The largest of the three parts.
Bound boundOf(const TimeSplit& split);
/// "The device waits for communication 75% of the time."
Text boundText(const TimeSplit& split);

} // namespace ks::profiles
