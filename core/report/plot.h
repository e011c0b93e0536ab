#pragma once

#include "core/base/text.h"

#include <optional>

namespace ks {

/// One series, for the window and for an HTML page alike. The y axis starts at 0.
struct Plot {
    enum class Style : std::uint8_t { Bars, Steps };

    struct Point {
        double x = 0;
        double y = 0;
        Text tip;
    };

    /// A vertical line, and a band around it if `low` and `high` differ.
    struct Marker {
        double x = 0;
        double low = 0;
        double high = 0;
        Text label;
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

    std::pair<double, double> xRange() const;
    double yTop() const;
};

} // namespace ks
