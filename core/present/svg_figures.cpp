#include "core/present/svg_figures.h"

#include "core/base/strings.h"

#include <QString>

#include <cmath>

namespace ks::present {
namespace {

std::string number(double value)
{
    return QString::number(value, 'g', 7).toStdString();
}

/// Round values, about five of them.
AxisTicks roundTicks(std::pair<double, double> range)
{
    const double rough = (range.second - range.first) / 5;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const double factor : {5, 2, 1}) {
        if (rough <= factor * power) {
            step = factor * power;
        }
    }
    AxisTicks ticks;
    for (int index = 0; index < 12; ++index) {
        if (const double tick = (std::ceil(range.first / step) + index) * step + 0.0; tick <= range.second) {
            ticks.emplace_back(tick, number(tick));
        }
    }
    return ticks;
}

/// Where values lie in a picture of 420 by 250.
struct Frame {
    std::pair<double, double> across;
    std::pair<double, double> up;
    double right = 400;

    std::string x(double value) const
    {
        return number(std::lerp(56, right, (value - across.first) / (across.second - across.first)));
    }
    std::string y(double value) const
    {
        return number(std::lerp(210, 28, (value - up.first) / (up.second - up.first)));
    }
};

void startFigure(Markup& page, const auto& figure, const Frame& frame, const AxisTicks& xTicks, const AxisTicks& yTicks)
{
    page.put(R"(<svg viewBox="0 0 420 264" role="img"><text class="title" x="56" y="16">%1</text>)", figure.title);
    page.put(
        R"x(<text x="228" y="244" text-anchor="middle">%1</text><text transform="translate(12 120) rotate(-90)" text-anchor="middle">%2</text>)x",
        figure.xLabel, figure.yLabel);
    for (const auto& [at, label] : yTicks) {
        page.put(
            R"x(<path d="M56 %1H%2" stroke="var(--line)"/><text x="50" y="%1" dy="4" text-anchor="end">%3</text>)x",
            frame.y(at), number(frame.right), label);
    }
    for (const auto& [at, label] : xTicks) {
        page.put(R"(<text x="%1" y="226" text-anchor="middle">%2</text>)", frame.x(at), label);
    }
}

void addBox(Markup& page, const Frame& frame, std::array<double, 4> sides, const std::string& fill, const Text& tip)
{
    page.put(R"x(<path d="M%1 %2V%3H%4V%2z" fill="%5"><title>%6</title></path>)x", frame.x(sides[0]), frame.y(sides[1]),
        frame.y(sides[3]), frame.x(sides[2]), fill, tip);
}

void addPoint(Markup& page, const Plot& plot, const Frame& frame, const Plot::Point& point)
{
    const Plot::Point& next = &point == &plot.points.back() ? point : *(&point + 1);
    const double half = 0.45 * plot.barWidth;
    switch (plot.style) {
    case Plot::Style::Bars:
        addBox(page, frame, {point.x - half, 0, point.x + half, point.y}, "var(--series)", point.tip);
        break;
    case Plot::Style::Spans:
        addBox(
            page, frame, {point.x, point.y - 0.3, point.x + point.length, point.y + 0.3}, "var(--series)", point.tip);
        break;
    case Plot::Style::Dots:
        page.put(R"x(<circle cx="%1" cy="%2" r="%3" fill="var(--series)"><title>%4</title></circle>)x",
            frame.x(point.x), frame.y(point.y), plot.points.size() > 50 ? "1.5" : "3.5", point.tip);
        break;
    case Plot::Style::Steps:
        page.put(
            R"x(<path d="M%1 %2H%3V%4" fill="none" stroke="var(--series)" stroke-width="2" stroke-linecap="square"><title>%5</title></path>)x",
            frame.x(point.x), frame.y(point.y), frame.x(next.x), frame.y(next.y), point.tip);
    }
}

std::string fillOf(const Rgb& colour)
{
    return "rgb(" + joined(colour, ",") + ")";
}

} // namespace

void addFigure(Markup& page, const Plot& plot)
{
    if (plot.points.empty()) {
        return;
    }
    const Frame frame{plot.xRange(), plot.yRange()};
    startFigure(page, plot, frame, plot.xScale ? plot.xScale->ticks : roundTicks(frame.across),
        plot.yScale ? plot.yScale->ticks : roundTicks(frame.up));
    for (const Plot::Point& point : plot.points) {
        addPoint(page, plot, frame, point);
    }
    for (const Plot::Guide& guide : plot.guides) {
        page.put(
            R"x(<path d="M%1 %2L%3 %4" stroke="var(--mark)"/><text x="%5" y="%6" dx="4" dy="%7" text-anchor="%8">%9</text>)x",
            frame.x(guide.start.x), frame.y(guide.start.y), frame.x(guide.end.x), frame.y(guide.end.y),
            frame.x(guide.labelAt().x), frame.y(guide.labelAt().y), guide.labelBelowStart ? 12 : -5,
            guide.labelBelowStart ? "start" : "end", guide.label);
    }
    if (const auto& marker = plot.marker) {
        const bool onLeft = 2 * marker->x < frame.across.first + frame.across.second;
        page.put(
            R"x(<path d="M%1 28H%2V210H%1z" fill="var(--mark)" opacity=".2"/><path d="M%3 28V210" stroke="var(--mark)"/>)x",
            frame.x(marker->low), frame.x(marker->high), frame.x(marker->x));
        page.put(R"(<text x="%1" y="38" dx="%2" text-anchor="%3">%4</text>)", frame.x(marker->x), onLeft ? 5 : -5,
            onLeft ? "start" : "end", marker->label);
    }
    page.put("</svg>");
}

void addFigure(Markup& page, const HeatMap& map)
{
    if (map.tiles.empty()) {
        return;
    }
    const Frame frame{{-0.5, static_cast<double>(map.columns) - 0.5}, {static_cast<double>(map.rows) - 0.5, -0.5}, 350};
    startFigure(page, map, frame, map.xTicks, map.yTicks);
    page.put(R"(<g shape-rendering="crispEdges">)");
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        const HeatMap::Tile& tile = map.tiles[index];
        const std::size_t row = index / map.columns;
        const double x = static_cast<double>(index % map.columns) - 0.5;
        const double y = static_cast<double>(row) - 0.5;
        if (tile.level || tile.faulty) {
            addBox(page, frame, {x, y, x + 1, y + 1}, fillOf(tile.faulty ? faultyColour : heatColour(*tile.level)),
                map.tip(index));
        }
        if (tile.faulty) {
            page.put(R"(<path d="M%1 %2L%3 %4M%1 %4L%3 %2" stroke="#fff" stroke-width=".5" pointer-events="none"/>)",
                frame.x(x), frame.y(y), frame.x(x + 1), frame.y(y + 1));
        }
    }
    constexpr int shades = 32;
    const Frame key{{0, 1}, {0, 1}};
    for (int shade = 0; shade < shades; ++shade) {
        page.put(R"(<path d="M358 %1V%2H368V%1z" fill="%3"/>)", key.y(shade / double{shades}),
            key.y((shade + 1) / double{shades}), fillOf(heatColour(shade / (shades - 1.0))));
    }
    for (const auto& [level, label] : map.levelTicks) {
        page.put(R"(<text x="372" y="%1" dy="4">%2</text>)", key.y(level), label);
    }
    page.put(R"(</g><text y="260" font-size="7">%1</text></svg>)", map.legend);
}

} // namespace ks::present
