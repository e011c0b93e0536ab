#include "core/present/plot.h"

#include <algorithm>
#include <cmath>

namespace ks::present {
namespace {

bool areWhole(const std::vector<Plot::Point>& points, double Plot::Point::* coordinate)
{
    return std::ranges::all_of(
        points, [&](const Plot::Point& point) { return point.*coordinate == std::floor(point.*coordinate); });
}

} // namespace

Axis Plot::xAxis() const
{
    if (x || points.empty()) {
        return x.value_or(Axis());
    }
    const double first = std::ranges::min(points, {}, &Point::x).x;
    const double last = std::ranges::max(points, {}, &Point::x).x;
    double margin = (last - first) / 30;
    if (style == Style::Bars || margin == 0) {
        margin = barWidth;
    }
    return {.low = first - margin, .high = last + margin, .whole = areWhole(points, &Point::x)};
}

Axis Plot::yAxis() const
{
    if (y || points.empty()) {
        return y.value_or(Axis());
    }
    const double lowest = std::min(0.0, std::ranges::min(points, {}, &Point::y).y);
    const double highest = std::max(0.0, std::ranges::max(points, {}, &Point::y).y);
    constexpr double roomForLabels = 1.25;
    return {.low = roomForLabels * lowest,
        .high = lowest == highest ? 1 : roomForLabels * highest,
        .whole = areWhole(points, &Point::y)};
}

std::vector<Plot::Point> Plot::pointsOf(std::size_t index) const
{
    std::vector<Point> own;
    std::ranges::copy_if(points, std::back_inserter(own), [&](const Point& point) { return point.series == index; });
    return own;
}

std::optional<Axis> Plot::logarithmicAxisOver(double Point::* coordinate) const
{
    double low = HUGE_VAL;
    double high = 0;
    for (const Point& point : points) {
        if (point.*coordinate > 0) {
            low = std::min(low, point.*coordinate);
            high = std::max(high, point.*coordinate);
        }
    }
    return high > 0 ? std::optional(logarithmicAxis(low, high)) : std::nullopt;
}

} // namespace ks::present
