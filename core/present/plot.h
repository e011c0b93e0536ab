#pragma once

#include "core/base/text.h"

#include <optional>

namespace ks::present {

/// Places on an axis that have a label.
using AxisTicks = std::vector<std::pair<double, std::string>>;

/// One series, for the window and for an HTML page alike.
struct Plot {
    enum class Style : std::uint8_t { Bars, Steps, Dots, Spans };

    struct Point {
        double x = 0;
        double y = 0;
        Text tip;
        /// Of a span, which starts at x.
        double length = 0;
    };

    /// A vertical line, and a band around it if `low` and `high` differ.
    struct Marker {
        double x = 0;
        double low = 0;
        double high = 0;
        Text label;
    };

    /// A straight line beside the series.
    struct Guide {
        Point start;
        Point end;
        Text label;
        /// Else the label stands above the end.
        bool labelBelowStart = false;

        const Point& labelAt() const { return labelBelowStart ? start : end; }
    };

    /// An axis with its own range and words.
    struct Scale {
        double low = 0;
        double high = 1;
        AxisTicks ticks;
    };

    Text title;
    Text xLabel;
    Text yLabel;
    Style style = Style::Bars;
    double barWidth = 1;
    /// By x.
    std::vector<Point> points;
    std::optional<Marker> marker;
    Text whenEmpty;
    std::vector<Guide> guides;
    std::optional<Scale> xScale;
    /// Without it the y axis starts at 0.
    std::optional<Scale> yScale;

    std::pair<double, double> xRange() const;
    std::pair<double, double> yRange() const;
};

/// The whole powers of ten around two values, for points that are given as their log10.
Plot::Scale logarithmicScale(double low, double high);

} // namespace ks::present
