#include "core/kernels/capture/capture_report.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

constexpr std::size_t namedLanes = 6;
/// More spans than this in one lane could not be told apart without a trace viewer.
constexpr double slotsOfLane = 2000;

/// Launches that start within one slot of the time axis.
struct LaunchCluster {
    std::uint64_t startNs = UINT64_MAX;
    std::uint64_t endNs = 0;
    std::uint64_t busyNs = 0;
    std::uint64_t count = 0;
    std::uint32_t kind = 0;
};

std::vector<std::size_t> lanesOfKinds(const Capture& capture)
{
    const auto named = std::span(capture.kernels).first(std::min(namedLanes, capture.kernels.size()));
    std::vector<std::size_t> lanes;
    std::ranges::transform(capture.kinds, std::back_inserter(lanes), [&](const LaunchKind& kind) {
        return std::ranges::find(named, kind.label, &KernelTotal::label) - named.begin();
    });
    return lanes;
}

/// A long name is cut, but the digest that follows it in the label is kept.
std::string laneName(const KernelTotal& kernel)
{
    return kernel.name.substr(0, 28) + kernel.label.substr(kernel.name.size());
}

} // namespace

// Builds are in the top lane, at height 0. Below come the costliest kernels, and one lane for all others. A capture may
// hold millions of launches, so the time axis is cut into slots, and a lane's launches in one slot become one span.
present::Plot timelineOf(const Capture& capture)
{
    present::Plot plot{.title = Text::tr("Timeline"),
        .style = present::Plot::Style::Spans,
        .whenEmpty = Text::tr("Builds and launches are drawn here.")};
    const auto since = [&](std::uint64_t time) {
        return static_cast<double>(time - std::min(time, capture.originNs()));
    };
    double lastNs = 1;
    for (const CapturedBuild& build : capture.builds) {
        lastNs = std::max(lastNs, since(build.record.startNs));
    }
    for (const CapturedLaunch& launch : capture.launches) {
        lastNs = std::max(lastNs, since(launch.startNs));
    }
    const auto [symbol, unit] = present::timeUnitFor(lastNs);
    plot.xLabel = Text::tr("Time since the first OpenCL call (%1)", symbol);

    auto& ticks = plot.yScale.emplace().ticks;
    ticks.emplace_back(0, present::Cell(Text::tr("builds")).text);
    for (const CapturedBuild& build : capture.builds) {
        const double length = std::max(1.0, static_cast<double>(build.record.durationNs));
        plot.points.push_back({.x = since(build.record.startNs) / unit,
            .y = 0,
            .tip = Text::tr("Build of %1: %2", build.name, present::durationText(length)),
            .length = length / unit});
    }
    for (std::size_t lane = 0; lane < std::min(namedLanes + 1, capture.kernels.size()); ++lane) {
        ticks.emplace_back(-1 - static_cast<double>(lane),
            lane < namedLanes ? laneName(capture.kernels[lane]) : present::Cell(Text::tr("other kernels")).text);
    }
    plot.yScale->low = ticks.back().first - 0.6;
    plot.yScale->high = 0.6;

    const std::vector<std::size_t> lanes = lanesOfKinds(capture);
    std::map<std::pair<std::size_t, std::size_t>, LaunchCluster> clusters;
    for (const CapturedLaunch& launch : capture.launches) {
        LaunchCluster& cluster =
            clusters[{lanes[launch.kind], static_cast<std::size_t>(since(launch.startNs) / lastNs * slotsOfLane)}];
        cluster.startNs = std::min(cluster.startNs, launch.startNs);
        cluster.endNs = std::max(cluster.endNs, launch.startNs + launch.durationNs);
        cluster.busyNs += launch.durationNs;
        ++cluster.count;
        cluster.kind = launch.kind;
    }
    for (const auto& [laneAndSlot, cluster] : clusters) {
        const std::string busy = present::durationText(static_cast<double>(cluster.busyNs));
        const auto& [height, lane] = ticks[laneAndSlot.first + 1];
        plot.points.push_back({.x = since(cluster.startNs) / unit,
            .y = height,
            .tip = cluster.count == 1
                ? Text::tr("%1: %2", capture.kinds[cluster.kind].label, busy)
                : Text::tr("%1 launches of %2: %3 in all", present::countText(cluster.count), lane, busy),
            .length = std::max(1.0, since(cluster.endNs) - since(cluster.startNs)) / unit});
    }
    std::ranges::stable_sort(plot.points, {}, &present::Plot::Point::x);
    return plot;
}

} // namespace ks::kernels
