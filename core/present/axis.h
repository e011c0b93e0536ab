#pragma once

#include "core/base/text.h"

#include <functional>
#include <utility>
#include <vector>

namespace ks::present {

/// Places on an axis that have a label.
using AxisTicks = std::vector<std::pair<double, std::string>>;

struct Axis {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    /// No tick lies between two whole numbers.
    bool whole = false;
    /// Without any, round numbers are chosen.
    AxisTicks names;

    /// From 0 at `low` to 1 at `high`.
    double shareAt(double value) const;
    /// Those that fit on an axis of this length. `roomFor` gives the length that a label takes.
    AxisTicks ticks(double length, const std::function<double(const std::string&)>& roomFor) const;
};

/// The whole powers of ten around two positive values.
Axis logarithmicAxis(double low, double high);
/// 1, 2 or 5 times a power of ten, and at least `rough`.
double roundStep(double rough);

} // namespace ks::present
