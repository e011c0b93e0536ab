#include "core/kernels/measure/profile_plots.h"

#include "core/kernels/measure/roofline.h"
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

} // namespace

std::vector<present::Plot> plotsOf(const Profile& profile)
{
    const ConfidenceInterval interval = medianIntervalOf(profile.samplesNs);
    return {histogramPlot(profile, interval), orderPlot(profile, interval), rooflinePlot(profile)};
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
