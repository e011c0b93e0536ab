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
    plot.marker = {
        interval.median / unit, interval.low / unit, interval.high / unit, Text::tr("median and its interval")};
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
    const auto [left, right] = plot.xRange();
    plot.guides = {{{left, interval.median / unit}, {right, interval.median / unit}, Text::tr("median")}};
    return plot;
}

present::Plot timelinePlot(const Profile& profile)
{
    present::Plot plot{.title = Text::tr("Dispatch timeline"),
        .style = present::Plot::Style::Spans,
        .whenEmpty = Text::tr("A timeline needs sound timestamps from the device.")};
    if (profile.timeline.empty()) {
        return plot;
    }
    const runtime::DispatchSpan& last = profile.timeline.back().span;
    const auto [symbol, unit] = present::timeUnitFor(static_cast<double>(last.startNs + last.durationNs));
    plot.xLabel = Text::tr("Time into the last launch (%1)", symbol);
    auto& lanes = plot.yScale.emplace().ticks;
    for (const auto& [kernel, span] : profile.timeline) {
        if (lanes.empty() || lanes.back().second != kernel) {
            lanes.emplace_back(-static_cast<double>(lanes.size()), kernel);
        }
        const auto start = static_cast<double>(span.startNs);
        const auto length = static_cast<double>(span.durationNs);
        plot.points.push_back({start / unit, lanes.back().first,
            Text::tr("Dispatch %1, %2: starts at %3 and takes %4", plot.points.size(), kernel,
                present::durationText(start), present::durationText(length)),
            std::max(length, 1.0) / unit});
    }
    plot.yScale->low = lanes.back().first - 1;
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
    const present::Plot::Scale x =
        present::logarithmicScale(std::min({intensity, peak / cached / 10, peak / memory / 10}),
            std::max({intensity, peak / cached, 2 * peak / memory}));
    plot.xScale = x;
    plot.yScale = present::logarithmicScale(
        std::min(reached, std::min(memory, cached) * std::pow(10, x.low) / 1.5), std::max(reached, peak));
    plot.points = {{std::log10(intensity), std::log10(reached),
        Text::tr("%1: %2 at %3 operations for each byte", profile.kernel, present::rateText(reached * 1e9, "FLOP/s"),
            present::numberText(intensity, 3))}};
    const auto slope = [&](double bandwidth, const Text& label) {
        plot.guides.push_back({{x.low, x.low + std::log10(bandwidth)}, {std::log10(peak / bandwidth), std::log10(peak)},
            label, bandwidth < std::max(memory, cached)});
    };
    slope(memory, Text::tr("memory, %1", present::rateText(memory * 1e9, "B/s")));
    slope(cached, Text::tr("cache, %1", present::rateText(cached * 1e9, "B/s")));
    plot.guides.push_back({{std::log10(peak / std::max(memory, cached)), std::log10(peak)}, {x.high, std::log10(peak)},
        Text::tr("compute, %1", present::rateText(peak * 1e9, "FLOP/s"))});
    return plot;
}

} // namespace

std::vector<present::Plot> plotsOf(const Profile& profile)
{
    const ConfidenceInterval interval = medianIntervalOf(profile.samplesNs);
    return {histogramPlot(profile, interval), orderPlot(profile, interval), timelinePlot(profile),
        rooflinePlot(profile, interval)};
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
            Text::tr("%1 on %2, %3", present::durationText(median), past.profile.device,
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
