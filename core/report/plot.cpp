#include "core/report/plot.h"

#include <algorithm>

namespace ks {

std::pair<double, double> Plot::xRange() const
{
    if (points.empty()) {
        return {0, 1};
    }
    const double margin = style == Style::Bars ? barWidth : 0;
    return {points.front().x - margin, std::max(points.back().x + margin, points.front().x + barWidth)};
}

double Plot::yTop() const
{
    return 1.2 * std::max(1.0, points.empty() ? 0 : std::ranges::max(points, {}, &Point::y).y);
}

} // namespace ks
