#pragma once

#include "core/present/axis.h"

#include <optional>

namespace ks::present {

/// One or several series, for the window and for an HTML page alike.
struct Plot {
    enum class Style : std::uint8_t { Bars, Steps, Dots, Lines };

    struct Point {
        double x = 0;
        double y = 0;
        Text tip;
        /// Index into `series`.
        std::size_t series = 0;
        /// The ends of its interval, which Lines show if they differ.
        double low = 0;
        double high = 0;
    };

    /// A vertical line, and a band around it if `low` and `high` differ.
    struct Marker {
        double x = 0;
        double low = 0;
        double high = 0;
        Text label;
        /// It takes the colour of this series.
        std::optional<std::size_t> series;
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

    Text title;
    Text xLabel;
    Text yLabel;
    Style style = Style::Bars;
    double barWidth = 1;
    /// The names for the legend, if there are several series. Their bars overlay.
    std::vector<Text> series;
    /// Those of one series are in the order of x.
    std::vector<Point> points;
    std::vector<Marker> markers;
    Text whenEmpty;
    std::vector<Guide> guides;
    /// By default an axis takes in the points, and the y axis takes in 0.
    std::optional<Axis> x;
    std::optional<Axis> y;

    Axis xAxis() const;
    Axis yAxis() const;
    std::vector<Point> pointsOf(std::size_t index) const;
    std::size_t seriesCount() const { return std::max<std::size_t>(series.size(), 1); }
    /// An axis for the positive values of one coordinate. None if there are none.
    std::optional<Axis> logarithmicAxisOver(double Point::* coordinate) const;
};

} // namespace ks::present
