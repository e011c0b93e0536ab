#pragma once

#include "core/present/axis.h"
#include "core/present/table.h"

#include <span>

namespace ks::present {

/// A stretch of time, in nanoseconds from the start of a timeline.
struct TimeRange {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    bool operator==(const TimeRange&) const = default;
};

struct Span {
    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;
    /// Index into the timeline's names. Spans of one name have one colour.
    std::uint32_t name = 0;
    /// The timeline's maker finds the call by it.
    std::uint32_t item = 0;

    std::uint64_t endNs() const { return startNs + durationNs; }
};

/// One span, or neighbours that are too close to draw apart.
struct SpanBlock {
    std::size_t first = 0;
    std::size_t count = 1;
    TimeRange range;
    /// The sum of its spans' durations.
    std::uint64_t busyNs = 0;
};

/// Spans that do not overlap, in order.
class Track {
public:
    void append(const Span& span);
    const std::vector<Span>& spans() const { return m_spans; }

    /// What to draw of a range when one pixel is `pixelNs` long. It takes a search for each pixel at most, however
    /// many spans there are.
    std::vector<SpanBlock> blocksIn(TimeRange range, double pixelNs) const;
    /// The track must have a span.
    std::size_t nearestTo(double timeNs) const;

private:
    std::vector<Span> m_spans;
    /// The durations of the spans before each, and of all.
    std::vector<std::uint64_t> m_busyBefore{0};
};

/// A thread, a stream or a queue.
struct Lane {
    /// The process. Lanes of one group follow each other.
    std::string group;
    std::string name;
    /// Calls that nest or overlap lie in further tracks.
    std::vector<Track> tracks;
    /// Its spans are what went wrong, and all have the colour of a warning.
    bool isMarked = false;
};

/// The spans may come in any order.
Lane makeLane(std::string group, std::string name, std::vector<Span> spans);

struct Timeline {
    Text title;
    Text whenEmpty;
    /// What the time is counted from.
    Text origin;
    /// The table of its report that a page shows beneath it, where a chosen range is seen to filter it.
    std::string table;
    std::vector<std::string> names;
    std::vector<Lane> lanes;
    /// More about a span than its name and times, and where it leads. Both own what they read.
    std::function<Facts(const Span&)> details;
    std::function<void(const Span&, RowLinks&)> link;

    TimeRange whole() const;
    Text describe(const Track& track, const SpanBlock& block) const;
    Facts factsOf(const Span& span) const;
};

/// Round times for a ruler. Where they share many leading digits, all but the first are given as steps from it.
AxisTicks timeTicks(TimeRange range, double wanted);
/// With the digits that tell it from a time `precisionNs` later.
std::string timeText(double timeNs, double precisionNs);

/// "From 1 ms to 2 ms: " and the headline.
Text withinRange(const Text& headline, TimeRange range);

} // namespace ks::present
