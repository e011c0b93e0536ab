#include "core/present/svg_figures.h"

#include "core/base/bytes.h"
#include "core/base/strings.h"

#include <QString>

#include <cmath>

namespace ks::present {
namespace {

std::string number(double value)
{
    return QString::number(value, 'g', 7).toStdString();
}

/// Where values lie in a picture of 420 by 250.
struct Frame {
    Axis across;
    Axis up;
    double right = 400;
    double bottom = 210;
    /// The first row of a heat map is on top.
    bool downward = false;

    std::string x(double value) const { return number(std::lerp(56, right, across.shareAt(value))); }
    std::string y(double value) const
    {
        return number(std::lerp(bottom, 28, downward ? 1 - up.shareAt(value) : up.shareAt(value)));
    }
};

std::string seriesFill(std::size_t series)
{
    return "var(--series" + std::to_string(series % 4) + ")";
}

void startFigure(Markup& page, const auto& figure, const Frame& frame)
{
    page.put(R"(<svg viewBox="0 0 420 264" role="img"><text class="title" x="56" y="16">%1</text>)", figure.title);
    page.put(
        R"x(<text x="228" y="244" text-anchor="middle">%1</text><text transform="translate(12 120) rotate(-90)" text-anchor="middle">%2</text>)x",
        figure.xLabel, figure.yLabel);
    for (const auto& [at, label] : frame.up.ticks(frame.bottom - 28, [](const std::string&) { return 30.0; })) {
        page.put(
            R"x(<path d="M56 %1H%2" stroke="var(--line)"/><text x="50" y="%1" dy="4" text-anchor="end">%3</text>)x",
            frame.y(at), number(frame.right), label);
    }
    const auto widthOf = [](const std::string& label) { return 7 * static_cast<double>(label.size()) + 12; };
    for (const auto& [at, label] : frame.across.ticks(frame.right - 56, widthOf)) {
        page.put(
            R"(<text x="%1" y="%2" text-anchor="middle">%3</text>)", frame.x(at), number(frame.bottom + 16), label);
    }
}

void addBox(Markup& page, const Frame& frame, std::array<double, 4> sides, const std::string& fill, const Text& tip)
{
    page.put(R"x(<path d="M%1 %2V%3H%4V%2z" fill="%5"><title>%6</title></path>)x", frame.x(sides[0]), frame.y(sides[1]),
        frame.y(sides[3]), frame.x(sides[2]), fill, tip);
}

void addSeries(Markup& page, const Plot& plot, const Frame& frame, std::size_t series)
{
    const std::vector<Plot::Point> points = plot.pointsOf(series);
    const std::string fill = seriesFill(series);
    const double half = 0.45 * plot.barWidth;
    page.put(R"(<g opacity="%1">)", plot.series.size() > 1 ? ".6" : "1");
    for (const Plot::Point& point : points) {
        const Plot::Point& next = &point == &points.back() ? point : *(&point + 1);
        switch (plot.style) {
        case Plot::Style::Bars:
            addBox(page, frame, {point.x - half, 0, point.x + half, point.y}, fill, point.tip);
            break;
        case Plot::Style::Lines:
            page.put(R"x(<path d="M%1 %2L%3 %4" fill="none" stroke="%5" stroke-width="2"/>)x", frame.x(point.x),
                frame.y(point.y), frame.x(next.x), frame.y(next.y), fill);
            if (point.low < point.high) {
                page.put(R"x(<path d="M%1 %2V%3" stroke="%4"/>)x", frame.x(point.x), frame.y(point.low),
                    frame.y(point.high), fill);
            }
            [[fallthrough]];
        case Plot::Style::Dots:
            page.put(R"x(<circle cx="%1" cy="%2" r="%3" fill="%4"><title>%5</title></circle>)x", frame.x(point.x),
                frame.y(point.y), points.size() > 50 ? "1.5" : "3.5", fill, point.tip);
            break;
        case Plot::Style::Steps:
            page.put(
                R"x(<path d="M%1 %2H%3V%4" fill="none" stroke="%5" stroke-width="2" stroke-linecap="square"><title>%6</title></path>)x",
                frame.x(point.x), frame.y(point.y), frame.x(next.x), frame.y(next.y), fill, point.tip);
        }
    }
    page.put("</g>");
    if (plot.series.size() > 1) {
        page.put(R"(<text x="%1" y="260" style="fill:%2">■ %3</text>)", 56 + 120 * series, fill, plot.series[series]);
    }
}

void addMarker(Markup& page, const Frame& frame, const Plot::Marker& marker, std::size_t line)
{
    const bool onLeft = frame.across.shareAt(marker.x) < 0.5;
    page.put(R"x(<path d="M%1 28H%2V210H%1z" fill="%4" opacity=".2"/><path d="M%3 28V210" stroke="%4"/>)x",
        frame.x(marker.low), frame.x(marker.high), frame.x(marker.x),
        marker.series ? seriesFill(*marker.series) : "var(--mark)");
    page.put(R"(<text x="%1" y="%2" dx="%3" text-anchor="%4">%5</text>)", frame.x(marker.x), 38 + 13 * line,
        onLeft ? 5 : -5, onLeft ? "start" : "end", marker.label);
}

std::string fillOf(const Rgb& colour)
{
    return "rgb(" + joined(colour, ",") + ")";
}

std::string fillOf(const HeatMap::Tile& tile)
{
    if (tile.faulty) {
        return fillOf(faultyColour);
    }
    if (const auto& pixel = tile.pixel) {
        return "#" + toHex(std::string(pixel->begin(), pixel->end()));
    }
    return fillOf(heatColour(*tile.level));
}

Frame frameOf(const HeatMap& map)
{
    const auto columns = static_cast<double>(map.columns);
    const auto rows = static_cast<double>(map.rows);
    Frame frame{.across = {.low = -0.5, .high = columns - 0.5, .whole = true, .names = map.xTicks},
        .up = {.low = -0.5, .high = rows - 0.5, .whole = true, .names = map.yTicks},
        .right = 350,
        .downward = true};
    if (map.tileAspect) {
        const double tileHeight = std::min(182 / rows, 294 / (columns * *map.tileAspect));
        frame.right = 56 + tileHeight * *map.tileAspect * columns;
        frame.bottom = 28 + tileHeight * rows;
    }
    return frame;
}

} // namespace

void addFigure(Markup& page, const Plot& plot)
{
    if (plot.points.empty()) {
        return;
    }
    const Frame frame{plot.xAxis(), plot.yAxis()};
    startFigure(page, plot, frame);
    for (std::size_t series = 0; series < plot.seriesCount(); ++series) {
        addSeries(page, plot, frame, series);
    }
    for (const Plot::Guide& guide : plot.guides) {
        page.put(
            R"x(<path d="M%1 %2L%3 %4" stroke="var(--mark)"/><text x="%5" y="%6" dx="4" dy="%7" text-anchor="%8">%9</text>)x",
            frame.x(guide.start.x), frame.y(guide.start.y), frame.x(guide.end.x), frame.y(guide.end.y),
            frame.x(guide.labelAt().x), frame.y(guide.labelAt().y), guide.labelBelowStart ? 12 : -5,
            guide.labelBelowStart ? "start" : "end", guide.label);
    }
    for (std::size_t index = 0; index < plot.markers.size(); ++index) {
        addMarker(page, frame, plot.markers[index], index);
    }
    page.put("</svg>");
}

void addFigure(Markup& page, const HeatMap& map)
{
    if (map.tiles.empty()) {
        return;
    }
    const Frame frame = frameOf(map);
    startFigure(page, map, frame);
    page.put(R"(<g shape-rendering="crispEdges">)");
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        const HeatMap::Tile& tile = map.tiles[index];
        const std::size_t row = index / map.columns;
        const double x = static_cast<double>(index % map.columns) - 0.5;
        const double y = static_cast<double>(row) - 0.5;
        if (tile.level || tile.faulty || tile.pixel) {
            addBox(page, frame, {x, y, x + 1, y + 1}, fillOf(tile), map.tip(index));
        }
        if (tile.faulty) {
            page.put(R"(<path d="M%1 %2L%3 %4M%1 %4L%3 %2" stroke="#fff" stroke-width=".5" pointer-events="none"/>)",
                frame.x(x), frame.y(y), frame.x(x + 1), frame.y(y + 1));
        }
    }
    constexpr int shades = 32;
    const Frame key;
    for (int shade = 0; shade < shades && !map.levelTicks.empty(); ++shade) {
        page.put(R"(<path d="M358 %1V%2H368V%1z" fill="%3"/>)", key.y(shade / double{shades}),
            key.y((shade + 1) / double{shades}), fillOf(heatColour(shade / (shades - 1.0))));
    }
    for (const auto& [level, label] : map.levelTicks) {
        page.put(R"(<text x="372" y="%1" dy="4">%2</text>)", key.y(level), label);
    }
    page.put(R"(</g><text y="260" font-size="7">%1</text></svg>)", map.legend);
}

} // namespace ks::present
