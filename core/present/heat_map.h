#pragma once

#include "core/present/plot.h"

#include <array>
#include <functional>

namespace ks::present {

using Rgb = std::array<int, 3>;

/// A grid of values, with its first row on top.
struct HeatMap {
    struct Tile {
        /// From 0 to 1, between the lowest value and the highest. None is left blank.
        std::optional<float> level;
        /// It is drawn red, and crossed.
        bool faulty = false;
        /// Of a picture's pixel, in place of a level: red, green, blue and opacity.
        std::optional<std::array<std::uint8_t, 4>> pixel;
    };

    Text title;
    Text xLabel;
    Text yLabel;
    std::size_t columns = 0;
    std::size_t rows = 0;
    /// Row by row.
    std::vector<Tile> tiles;
    /// Columns and rows that have a name, and levels that have one.
    AxisTicks xTicks;
    AxisTicks yTicks;
    AxisTicks levelTicks;
    /// What the colours and the marks mean, or why there is no tile.
    Text legend;
    /// It owns what it reads.
    std::function<Text(std::size_t tile)> tip;
    /// A tile's width over its height, where the map is a picture that must not be stretched.
    std::optional<double> tileAspect;
};

constexpr Rgb faultyColour{226, 44, 44};

/// From dark blue to yellow. It grows steadily lighter, and has no red.
Rgb heatColour(double level);

} // namespace ks::present
