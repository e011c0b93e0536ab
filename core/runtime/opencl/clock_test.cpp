#include "core/runtime/opencl/clock_test.h"

#include "core/runtime/opencl/worker_log.h"

#include <algorithm>
#include <thread>

// A kernel's time by the host proves nothing about the device's clock, as a busy host wakes late. So two launches are
// made some way apart, each between two readings of the host's clock. However late those readings are, the launches
// lie at least as far apart as the inner two, and at most as far as the outer two.

namespace ks::runtime::opencl {
namespace {

struct Bracket {
    double beforeNs = 0;
    double afterNs = 0;
    std::optional<Timestamps> stamps;

    double widthNs() const { return afterNs - beforeNs; }
};

Bracket bracketedTick(Spinner& spinner)
{
    const auto now = [] {
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
    Bracket bracket{.beforeNs = now()};
    const cl::Event event = spinner.tick();
    bracket.afterNs = now();
    bracket.stamps = timestampsOf(event);
    return bracket;
}

} // namespace

ClockTested testClock(Spinner& spinner, std::uint64_t resolutionNs)
{
    constexpr double slack = 0.1;
    // The first launch may compile.
    spinner.tick();
    const Bracket first = bracketedTick(spinner);
    // Wide brackets would let a wrong rate pass, unless they lie further apart.
    std::this_thread::sleep_for(std::chrono::duration<double, std::nano>(std::clamp(10 * first.widthNs(), 2e8, 2e9)));
    const Bracket second = bracketedTick(spinner);
    if (!first.stamps || !second.stamps || second.stamps->end < first.stamps->end) {
        logText("the device's timestamps are missing, or run backward");
        return {};
    }
    const auto distance = static_cast<double>(second.stamps->end - first.stamps->end);
    const auto tick = static_cast<double>(resolutionNs);
    const double least = second.beforeNs - first.afterNs;
    const double most = second.afterNs - first.beforeNs;
    const bool keepsPace = distance >= (1 - slack) * least - tick && distance <= (1 + slack) * most + tick;
    const bool fitsBracket = static_cast<double>(second.stamps->duration()) <= (1 + slack) * second.widthNs() + tick;
    const double rate = 2 * distance / (least + most);
    logText("the device's clock runs at " + std::to_string(rate) + " of the host's");
    return {.trusted = keepsPace && fitsBracket && distance > 0 ? TimeSource::Device : TimeSource::Host, .rate = rate};
}

} // namespace ks::runtime::opencl
