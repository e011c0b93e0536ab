#include "core/present/axis.h"

#include "core/present/units.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ks::present {
namespace {

/// "1.5M", with the digits that tell it from the tick one step on.
std::string tickLabel(double value, double step)
{
    constexpr auto prefixes =
        std::to_array<std::pair<double, const char*>>({{1e12, "T"}, {1e9, "G"}, {1e6, "M"}, {1e3, "k"}});
    const double size = std::abs(value);
    if (size < step / 2) {
        return "0";
    }
    const int digits =
        std::clamp(static_cast<int>(std::floor(std::log10(size)) - std::floor(std::log10(step))) + 1, 1, 15);
    for (const auto& [factor, prefix] : prefixes) {
        // "1,024.5" is no longer than "1.0245k".
        if (size >= factor && size < 1000 * factor && step >= factor / 10) {
            return numberText(value / factor, std::max(digits, 3)) + prefix;
        }
    }
    return numberText(value, std::max(digits, 6));
}

AxisTicks evenTicks(const Axis& axis, double wanted)
{
    constexpr int mostTicks = 50;
    double step = roundStep((axis.high - axis.low) / wanted);
    if (axis.whole) {
        step = std::max(step, 1.0);
    }
    AxisTicks ticks;
    for (int index = 0; index < mostTicks; ++index) {
        if (const double tick = (std::ceil(axis.low / step) + index) * step; tick <= axis.high) {
            ticks.emplace_back(tick, tickLabel(tick, step));
        }
    }
    return ticks;
}

AxisTicks powerTicks(const Axis& axis)
{
    AxisTicks ticks;
    const auto last = static_cast<int>(std::floor(std::log10(axis.high) + 1e-9));
    for (auto power = static_cast<int>(std::ceil(std::log10(axis.low) - 1e-9)); power <= last; ++power) {
        const double value = std::pow(10.0, power);
        ticks.emplace_back(value, tickLabel(value, value));
    }
    return ticks;
}

} // namespace

double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (rough <= factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

double Axis::shareAt(double value) const
{
    if (logarithmic) {
        return std::log(std::max(value, low) / low) / std::log(high / low);
    }
    return (value - low) / (high - low);
}

AxisTicks Axis::ticks(double length, const std::function<double(const std::string&)>& roomFor) const
{
    if (!std::isfinite(high - low) || high <= low || (logarithmic && low <= 0)) {
        return {};
    }
    AxisTicks all = names;
    if (names.empty() && logarithmic) {
        all = powerTicks(*this);
    }
    if (names.empty() && all.size() < 2) {
        all = evenTicks(*this, std::clamp(length / roomFor("00000"), 2.0, 8.0));
    }
    std::erase_if(
        all, [this](const auto& tick) { return shareAt(tick.first) < -1e-6 || shareAt(tick.first) > 1 + 1e-6; });

    // Every second, third and so on, until no two neighbours touch.
    const auto touch = [&](const auto& first, const auto& second) {
        return std::abs(shareAt(second.first) - shareAt(first.first)) * length
            < (roomFor(first.second) + roomFor(second.second)) / 2;
    };
    for (std::size_t stride = 1;; ++stride) {
        AxisTicks kept;
        for (std::size_t index = 0; index < all.size(); index += stride) {
            kept.push_back(all[index]);
        }
        if (std::ranges::adjacent_find(kept, touch) == kept.end()) {
            return kept;
        }
    }
}

Axis logarithmicAxis(double low, double high)
{
    return {.low = std::pow(10, std::floor(std::log10(low) - 0.1)),
        .high = std::pow(10, std::ceil(std::log10(high) + 0.1)),
        .logarithmic = true};
}

} // namespace ks::present
