#include "core/present/plot.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace ks::present {

std::pair<double, double> Plot::xRange() const
{
    if (xScale) {
        return {xScale->low, xScale->high};
    }
    if (points.empty()) {
        return {0, 1};
    }
    double end = points.front().x + (style == Style::Spans ? 0 : barWidth);
    for (const Point& point : points) {
        end = std::max(end, point.x + point.length);
    }
    double margin = (end - points.front().x) / 30;
    if (style == Style::Bars) {
        margin = barWidth;
    } else if (style == Style::Steps) {
        margin = 0;
    }
    return {points.front().x - margin, end + margin};
}

std::pair<double, double> Plot::yRange() const
{
    if (yScale) {
        return {yScale->low, yScale->high};
    }
    return {0, 1.2 * std::max(1.0, points.empty() ? 0 : std::ranges::max(points, {}, &Point::y).y)};
}

Plot::Scale logarithmicScale(double low, double high)
{
    Plot::Scale scale{std::floor(std::log10(low) - 0.1), std::ceil(std::log10(high) + 0.1)};
    for (auto power = static_cast<int>(scale.low); power <= static_cast<int>(scale.high); ++power) {
        scale.ticks.emplace_back(power, QLocale().toString(std::pow(10.0, power)).toStdString());
    }
    return scale;
}

} // namespace ks::present
