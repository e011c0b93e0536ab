#include "core/profiles/hotspots/device_time.h"

#include "core/present/units.h"
#include <algorithm>
#include <cmath>

namespace ks::profiles {

namespace {

/// The union of intervals that come in the order of their starts.
class Coverage {
public:
    /// Returns how much of the interval is new.
    double add(const Kernel& kernel)
    {
        const Nanoseconds from = std::max(m_end, kernel.start);
        m_end = std::max(m_end, kernel.end());
        return static_cast<double>(std::max<Nanoseconds>(0, kernel.end() - from));
    }
    Nanoseconds end() const { return m_end; }

private:
    Nanoseconds m_end = 0;
};

/// Adds kernels to a split in the order of their starts.
class Splitter {
public:
    void add(const Kernel& kernel, TimeSplit& split)
    {
        split.exposedNs += m_all.add(kernel);
        if (kernel.isCommunication()) {
            split.communicationNs += m_communication.add(kernel);
        } else {
            const double computed = m_computing.add(kernel);
            split.computingNs += computed;
            split.exposedNs -= computed;
        }
    }
    Nanoseconds end() const { return m_all.end(); }

private:
    Coverage m_all;
    Coverage m_computing;
    Coverage m_communication;
};

} // namespace

Kernel TimeFilter::clipped(Kernel kernel) const
{
    if (range) {
        const auto within = [&](double time) {
            return origin
                + std::llround(std::clamp(
                    time, static_cast<double>(kernel.start - origin), static_cast<double>(kernel.end() - origin)));
        };
        const Nanoseconds start = within(range->from);
        kernel.duration = std::max<Nanoseconds>(0, within(range->to) - start);
        kernel.start = start;
    }
    return kernel;
}

TimeSplit TimeSplit::dividedBy(std::size_t count) const
{
    const auto divisor = static_cast<double>(count);
    return {.computingNs = computingNs / divisor,
        .communicationNs = communicationNs / divisor,
        .exposedNs = exposedNs / divisor,
        .idleNs = idleNs / divisor};
}

TimeSplit& TimeSplit::operator+=(const TimeSplit& other)
{
    computingNs += other.computingNs;
    communicationNs += other.communicationNs;
    exposedNs += other.exposedNs;
    idleNs += other.idleNs;
    return *this;
}

std::optional<DeviceTime> deviceTimeOf(const ProfiledProcess& process, const TimeFilter& filter)
{
    std::vector<const Kernel*> kernels;
    for (const Kernel& kernel : process.kernels) {
        if (filter.accepts(kernel.start, kernel.end())) {
            kernels.push_back(&kernel);
        }
    }
    if (!process.hasTimes() || kernels.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(kernels, {}, &Kernel::start);

    DeviceTime time;
    Splitter whole;
    std::map<std::int32_t, Splitter> steps;
    std::optional<Kernel> lastToEnd;
    for (const Kernel* each : kernels) {
        const Kernel kernel = filter.clipped(*each);
        if (lastToEnd && kernel.start > whole.end()) {
            const auto pause = static_cast<double>(kernel.start - whole.end());
            time.whole.idleNs += pause;
            if (lastToEnd->step) {
                time.steps[*lastToEnd->step].idleNs += pause;
            }
        }
        if (kernel.end() >= whole.end()) {
            lastToEnd = kernel;
        }
        whole.add(kernel, time.whole);
        if (kernel.step) {
            steps[*kernel.step].add(kernel, time.steps[*kernel.step]);
        }
    }
    return time;
}

Bound boundOf(const TimeSplit& split)
{
    if (split.computingNs >= std::max(split.exposedNs, split.idleNs)) {
        return Bound::Computing;
    }
    return split.exposedNs >= split.idleNs ? Bound::Communication : Bound::Idle;
}

Text boundText(const TimeSplit& split)
{
    const auto share = [&](double part) { return present::percentText(part / std::max(split.wholeNs(), 1.0)); };
    switch (boundOf(split)) {
    case Bound::Communication:
        return Text::tr("The device waits for communication %1 of the time.", share(split.exposedNs));
    case Bound::Idle:
        return Text::tr("The device is idle %1 of the time, probably waiting for the host.", share(split.idleNs));
    case Bound::Computing: break;
    }
    return Text::tr("The device computes %1 of the time.", share(split.computingNs));
}

} // namespace ks::profiles
