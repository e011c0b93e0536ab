#include "core/present/timeline.h"

#include "core/present/units.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace ks::present {

void Track::append(const Span& span)
{
    m_spans.push_back(span);
    m_busyBefore.push_back(m_busyBefore.back() + span.durationNs);
}

std::vector<SpanBlock> Track::blocksIn(TimeRange range, double pixelNs) const
{
    const auto endsBefore = [](double time) {
        return [time](const Span& span) { return static_cast<double>(span.endNs()) < time; };
    };
    std::vector<SpanBlock> blocks;
    auto span = std::ranges::partition_point(m_spans, endsBefore(range.from));
    while (span != m_spans.end() && static_cast<double>(span->startNs) <= range.to) {
        // The block takes in the spans that end within a pixel of its start.
        const auto start = static_cast<double>(span->startNs);
        const auto next = std::partition_point(span + 1, m_spans.end(), endsBefore(start + pixelNs));
        const auto first = static_cast<std::size_t>(span - m_spans.begin());
        const auto count = static_cast<std::size_t>(next - span);
        blocks.push_back({.first = first,
            .count = count,
            .range = {start, static_cast<double>((next - 1)->endNs())},
            .busyNs = m_busyBefore[first + count] - m_busyBefore[first]});
        span = next;
    }
    return blocks;
}

std::size_t Track::nearestTo(double timeNs) const
{
    auto span = std::ranges::partition_point(
        m_spans, [&](const Span& each) { return static_cast<double>(each.endNs()) < timeNs; });
    if (span == m_spans.end()
        || (span != m_spans.begin()
            && timeNs - static_cast<double>((span - 1)->endNs()) < static_cast<double>(span->startNs) - timeNs)) {
        --span;
    }
    return static_cast<std::size_t>(span - m_spans.begin());
}

// Each span takes the topmost track that is free when it starts. Of two that start together the longer goes first, so a
// call lies above those that it makes.
Lane makeLane(std::string group, std::string name, std::vector<Span> spans)
{
    const auto startsFirst = [](const Span& first, const Span& second) {
        return std::tie(first.startNs, second.durationNs) < std::tie(second.startNs, first.durationNs);
    };
    if (!std::ranges::is_sorted(spans, startsFirst)) {
        std::ranges::stable_sort(spans, startsFirst);
    }
    using EndAndTrack = std::pair<std::uint64_t, std::size_t>;
    std::priority_queue<EndAndTrack, std::vector<EndAndTrack>, std::greater<>> busy;
    std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> idle;
    Lane lane{.group = std::move(group), .name = std::move(name)};
    for (Span& span : spans) {
        // A damaged recording can give a span that ends past the last number.
        span.durationNs = std::min(span.durationNs, UINT64_MAX - span.startNs);
        for (; !busy.empty() && busy.top().first <= span.startNs; busy.pop()) {
            idle.push(busy.top().second);
        }
        if (idle.empty()) {
            idle.push(lane.tracks.size());
            lane.tracks.emplace_back();
        }
        lane.tracks[idle.top()].append(span);
        busy.emplace(span.endNs(), idle.top());
        idle.pop();
    }
    return lane;
}

TimeRange Timeline::whole() const
{
    std::uint64_t end = 1;
    for (const Lane& lane : lanes) {
        for (const Track& track : lane.tracks) {
            end = std::max(end, track.spans().back().endNs());
        }
    }
    return {0, static_cast<double>(end)};
}

Text Timeline::describe(const Track& track, const SpanBlock& block) const
{
    const std::string busy = durationText(static_cast<double>(block.busyNs));
    if (block.count == 1) {
        return Text::tr("%1: %2", names[track.spans()[block.first].name], busy);
    }
    return Text::tr("%1 calls, %2 in all", countText(block.count), busy);
}

Facts Timeline::factsOf(const Span& span) const
{
    const auto start = static_cast<double>(span.startNs);
    const auto duration = static_cast<double>(span.durationNs);
    Facts facts{{Text::tr("Name"), names[span.name]},
        {Text::tr("Start"), timeText(start, std::max(1.0, std::min(start, duration / 10)))},
        {Text::tr("Duration"), durationCell(duration)}};
    if (details) {
        std::ranges::move(details(span), std::back_inserter(facts));
    }
    return facts;
}

std::string timeText(double timeNs, double precisionNs)
{
    if (timeNs < precisionNs / 2) {
        return "0";
    }
    const TimeUnit unit = timeUnitFor(timeNs);
    const double digits = std::floor(std::log10(timeNs)) - std::floor(std::log10(precisionNs)) + 1;
    return numberText(timeNs / unit.nanoseconds, std::clamp(static_cast<int>(digits), 4, 15)) + " " + unit.symbol;
}

AxisTicks timeTicks(TimeRange range, double wanted)
{
    constexpr int mostTicks = 100;
    const double step = std::max(1.0, roundStep(range.length() / std::max(wanted, 1.0)));
    const double first = std::ceil(range.from / step) * step;
    const bool relative = range.to > 10'000 * step;
    AxisTicks ticks;
    for (int index = 0; index < mostTicks && first + index * step <= range.to; ++index) {
        const double time = first + index * step;
        ticks.emplace_back(time, relative && index > 0 ? "+" + timeText(index * step, step) : timeText(time, step));
    }
    return ticks;
}

Text withinRange(const Text& headline, TimeRange range)
{
    if (std::isinf(range.to)) {
        return Text::tr("From %1 on: %2", timeText(range.from, 1), headline);
    }
    const double precision = std::max(1.0, range.length() / 100);
    return Text::tr("From %1 to %2: %3", timeText(range.from, precision), timeText(range.to, precision), headline);
}

} // namespace ks::present
