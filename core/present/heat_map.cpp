#include "core/present/heat_map.h"

#include <algorithm>
#include <cmath>

namespace ks::present {

Rgb heatColour(double level)
{
    constexpr auto stops =
        std::to_array<Rgb>({{36, 44, 110}, {38, 108, 160}, {52, 166, 146}, {150, 210, 96}, {250, 236, 110}});
    const double position = std::clamp(level, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    Rgb colour{};
    std::ranges::transform(stops.at(below), stops.at(below + 1), colour.begin(),
        [&](int from, int to) { return static_cast<int>(std::lerp(from, to, position - static_cast<double>(below))); });
    return colour;
}

} // namespace ks::present
