#include "core/kernels/measure/profile_plots.h"

#include "core/present/units.h"

#include <cmath>

namespace ks::kernels {
namespace {

present::Plot histogramPlot(const Profile& profile, const ConfidenceInterval& interval)
{
    constexpr std::size_t mostBins = 48;
    const Histogram histogram = histogramOf(profile.samplesNs, mostBins);
    const auto [symbol, unit] = present::timeUnitFor(interval.median);
    const Text time = Text::tr("Time of one launch (%1)", symbol);
    present::Plot plot{.title = Text::tr("Histogram"),
        .xLabel = histogram.beyond > 0 ? Text::tr("%1; slower, not drawn: %2", time, histogram.beyond) : time,
        .yLabel = Text::tr("Launches"),
        .style = present::Plot::Style::Bars,
        .barWidth = histogram.binWidth / unit};
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const double from = histogram.start + static_cast<double>(bin) * histogram.binWidth;
        plot.points.push_back({(from + histogram.binWidth / 2) / unit, static_cast<double>(histogram.counts[bin]),
            Text::tr("Launches from %1 to %2: %3", present::durationText(from),
                present::durationText(from + histogram.binWidth), histogram.counts[bin])});
    }
    plot.markers = {
        {interval.median / unit, interval.low / unit, interval.high / unit, Text::tr("median and its interval")}};
    return plot;
}

present::Plot orderPlot(const Profile& profile, const ConfidenceInterval& interval)
{
    constexpr std::size_t mostDots = 2000;
    const std::vector<std::uint64_t>& samples = profile.samplesNs;
    const std::size_t stride = (samples.size() + mostDots - 1) / mostDots;
    const auto [symbol, unit] = present::timeUnitFor(interval.median);
    present::Plot plot{.title = Text::tr("Samples in order"),
        .xLabel = stride > 1 ? Text::tr("Launch; one in %1 is drawn", stride) : Text::tr("Launch"),
        .yLabel = Text::tr("Time (%1)", symbol),
        .style = present::Plot::Style::Dots};
    for (std::size_t index = 0; index < samples.size(); index += stride) {
        const auto time = static_cast<double>(samples[index]);
        plot.points.push_back(
            {static_cast<double>(index), time / unit, Text::tr("Launch %1: %2", index, present::durationText(time))});
    }
    const present::Axis across = plot.xAxis();
    plot.guides = {{{across.low, interval.median / unit}, {across.high, interval.median / unit}, Text::tr("median")}};
    return plot;
}

present::Plot rooflinePlot(const Profile& profile, const ConfidenceInterval& interval)
{
    present::Plot plot{.title = Text::tr("Roofline"),
        .xLabel = Text::tr("Operations for each byte, by the launch's count"),
        .yLabel = Text::tr("GFLOP/s"),
        .style = present::Plot::Style::Dots};
    const Workload work = profile.workload.value_or(Workload());
    if (work.operations == 0 || work.bytes == 0 || interval.median <= 0 || !profile.peaks) {
        plot.whenEmpty = profile.workload && !profile.peaks
            ? Text::tr("The device's peaks could not be measured.")
            : Text::tr("OpenCL has no counters, so a roofline needs your count in the launch, such as %1",
                  Text::of(R"("work": {"operations": "2 * N"})"));
        return plot;
    }
    const double intensity = static_cast<double>(work.operations) / static_cast<double>(work.bytes);
    const double reached = static_cast<double>(work.operations) / interval.median;
    const double peak = profile.peaks->operations / 1e9;
    const double memory = profile.peaks->memoryBytes / 1e9;
    const double cached = profile.peaks->cachedBytes / 1e9;
    const present::Axis x = present::logarithmicAxis(std::min({intensity, peak / cached / 10, peak / memory / 10}),
        std::max({intensity, peak / cached, 2 * peak / memory}));
    plot.x = x;
    plot.y =
        present::logarithmicAxis(std::min(reached, std::min(memory, cached) * x.low / 1.5), std::max(reached, peak));
    plot.points = {{intensity, reached,
        Text::tr("%1: %2 at %3 operations for each byte", profile.kernel, present::rateText(reached * 1e9, "FLOP/s"),
            present::numberText(intensity, 3))}};
    const auto slope = [&](double bandwidth, const Text& label) {
        plot.guides.push_back(
            {{x.low, x.low * bandwidth}, {peak / bandwidth, peak}, label, bandwidth < std::max(memory, cached)});
    };
    slope(memory, Text::tr("memory, %1", present::rateText(memory * 1e9, "B/s")));
    slope(cached, Text::tr("cache, %1", present::rateText(cached * 1e9, "B/s")));
    plot.guides.push_back({{peak / std::max(memory, cached), peak}, {x.high, peak},
        Text::tr("compute, %1", present::rateText(peak * 1e9, "FLOP/s"))});
    return plot;
}

} // namespace

std::vector<present::Plot> plotsOf(const Profile& profile)
{
    const ConfidenceInterval interval = medianIntervalOf(profile.samplesNs);
    return {histogramPlot(profile, interval), orderPlot(profile, interval), rooflinePlot(profile, interval)};
}

present::Timeline timelineOf(const Profile& profile)
{
    present::Timeline timeline{.title = Text::tr("Dispatch timeline"),
        .whenEmpty = Text::tr("A timeline needs sound timestamps from the device."),
        .origin = Text::tr("Time into the last launch")};
    std::vector<std::vector<present::Span>> spans;
    for (std::uint32_t index = 0; const auto& [kernel, span] : profile.timeline) {
        const auto name =
            static_cast<std::uint32_t>(std::ranges::find(timeline.names, kernel) - timeline.names.begin());
        if (name == timeline.names.size()) {
            timeline.names.push_back(kernel);
            spans.emplace_back();
        }
        spans[name].push_back({.startNs = span.startNs, .durationNs = span.durationNs, .name = name, .item = index++});
    }
    for (std::size_t name = 0; name < spans.size(); ++name) {
        timeline.lanes.push_back(present::makeLane({}, timeline.names[name], std::move(spans[name])));
    }
    timeline.details = [](const present::Span& span) { return present::Facts{{Text::tr("Dispatch"), span.item}}; };
    return timeline;
}

present::Plot historyPlot(const std::vector<PastProfile>& history)
{
    present::Plot plot{.title = Text::tr("History"),
        .xLabel = Text::tr("Profile, oldest first"),
        .style = present::Plot::Style::Dots,
        .whenEmpty = Text::tr("Each profile of this kernel is kept here.")};
    double slowest = 0;
    for (const PastProfile& past : history) {
        const double median = medianIntervalOf(past.profile.samplesNs).median;
        slowest = std::max(slowest, median);
        plot.points.push_back({static_cast<double>(plot.points.size()), median,
            Text::tr("%1 on %2, %3", present::durationText(median), past.profile.device.name,
                present::localTimeText(past.profile.taken))});
    }
    const auto [symbol, unit] = present::timeUnitFor(slowest);
    plot.yLabel = Text::tr("Median (%1)", symbol);
    for (present::Plot::Point& point : plot.points) {
        point.y /= unit;
    }
    return plot;
}

} // namespace ks::kernels
