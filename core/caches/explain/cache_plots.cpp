#include "core/caches/explain/cache_plots.h"

#include "core/caches/explain/cause_text.h"
#include "core/caches/explain/explanation_summary.h"
#include "core/caches/match/slot_size.h"
#include "core/present/units.h"

#include <cmath>

namespace ks::caches {
namespace {

constexpr std::uint64_t mostBars = 60;

present::Plot missesOverTime(const Explanation& explanation)
{
    const std::size_t requests = explanation.requests.size();
    const std::size_t width = std::max<std::size_t>(1, (requests + mostBars - 1) / mostBars);
    const bool ofShapes = whatIsCounted(explanation) == Counted::DistinctShapes;
    present::Plot plot{.title = ofShapes ? Text::tr("New shapes over time") : Text::tr("Misses over time"),
        .xLabel = ofShapes ? Text::tr("Launch") : Text::tr("Request"),
        .yLabel = missesHeading(explanation),
        .style = present::Plot::Style::Bars,
        .barWidth = static_cast<double>(width)};
    plot.whenEmpty = Text::tr("There are no requests.");
    for (std::size_t first = 0; first < requests; first += width) {
        const auto stretch = std::span(explanation.requests).subspan(first, std::min(width, requests - first));
        const auto misses =
            std::ranges::count_if(stretch, [&](EventId id) { return explanation.replay.outcomes[id].cause != none; });
        plot.points.push_back(
            {static_cast<double>(first) + static_cast<double>(width - 1) / 2, static_cast<double>(misses),
                Text::tr("%1 from %2 to %3: %4", plot.yLabel, present::countText(first),
                    present::countText(first + stretch.size() - 1), misses)});
    }
    return plot;
}

present::Plot hitRateByCapacity(const Explanation& explanation)
{
    constexpr std::uint64_t mostSteps = 300;
    present::Plot plot{.title = Text::tr("Hit rate by capacity, simulated"),
        .xLabel = Text::tr("Capacity (entries)"),
        .yLabel = Text::tr("Hit rate (%)"),
        .style = present::Plot::Style::Steps};
    plot.whenEmpty = Text::tr("No request repeats, so capacity does not matter.");
    const CacheGroup& group = explanation.groups.front();
    const std::uint64_t needed = group.curve.needed();
    const std::uint64_t end = needed + needed / 10 + 1;
    for (std::uint64_t capacity = 0; needed > 0 && capacity <= end; capacity += 1 + end / mostSteps) {
        const CapacityCurve::Step& step = group.curve.at(capacity);
        const double share = static_cast<double>(step.hits) / static_cast<double>(group.counts.requests());
        const Text rate = Text::tr("Capacity %1: %2 hit", present::countText(capacity), present::percentText(share));
        plot.points.push_back({static_cast<double>(capacity), 100 * share,
            explanation.trace->hasTimes
                ? Text::tr("%1, %2 spent creating", rate, present::durationText(step.lostMs * 1e6))
                : rate});
    }
    const std::uint64_t marked = std::min(group.capacity.value.value_or(needed), needed);
    const auto at = static_cast<double>(marked);
    plot.markers = {{at, at, at,
        marked < needed ? Text::tr("now: %1", present::countText(marked))
                        : Text::tr("enough: %1", present::countText(needed))}};
    return plot;
}

} // namespace

CachePlots plotsOf(const Explanation& explanation)
{
    const Counted counted = whatIsCounted(explanation);
    CachePlots plots;
    if (showsCapacity(explanation)) {
        plots.missesOverTime = missesOverTime(explanation);
        if (counted == Counted::HitsAndMisses) {
            plots.hitRateByCapacity = hitRateByCapacity(explanation);
        }
    }
    if (counted != Counted::OwnKernels) {
        plots.sizeHistogram = sizeHistogram(explanation);
    }
    return plots;
}

present::Plot sizeHistogram(const Explanation& explanation, std::optional<std::size_t> cause)
{
    const std::vector<Cause>& causes = explanation.replay.causes;
    const auto firstSized = std::ranges::find_if(causes, [](const Cause& each) { return each.span.has_value(); });
    const std::size_t index = cause.value_or(static_cast<std::size_t>(firstSized - causes.begin()));
    present::Plot plot{.title = Text::tr("Sizes that vary"), .yLabel = missesHeading(explanation)};
    if (index >= causes.size() || !causes[index].span) {
        plot.whenEmpty = cause ? Text::tr("This cause is not about a size.") : Text::tr("No cause is about a size.");
        return plot;
    }
    const Cause& chosen = causes[index];
    const auto [least, greatest] = *chosen.span;
    const auto distanceTo = [from = static_cast<std::uint64_t>(least)](
                                std::int64_t size) { return static_cast<std::uint64_t>(size) - from; };
    const std::uint64_t width = 1 + distanceTo(greatest) / mostBars;
    std::vector<std::uint64_t> counts(distanceTo(greatest) / width + 1);
    for (const EventId id : explanation.requests) {
        if (explanation.replay.outcomes[id].cause != index) {
            continue;
        }
        if (const auto size = sizeAt(explanation.trace->pool, explanation.trace->events[id].descriptor, chosen.slot,
                explanation.model.rules)) {
            ++counts[distanceTo(*size) / width];
        }
    }
    plot.title = Text::tr("Sizes that vary in %1", chosen.opType);
    plot.xLabel = slotText(chosen.slot);
    plot.barWidth = static_cast<double>(width);
    for (std::size_t bar = 0; bar < counts.size(); ++bar) {
        const auto first = static_cast<std::int64_t>(static_cast<std::uint64_t>(least) + bar * width);
        plot.points.push_back({static_cast<double>(first) + (plot.barWidth - 1) / 2, static_cast<double>(counts[bar]),
            Text::tr("%1 from size %2: %3", plot.yLabel, first, counts[bar])});
    }
    return plot;
}

} // namespace ks::caches
