#include "core/kernels/draft/growth.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"

#include <cmath>

namespace ks::kernels {
namespace {

std::uint64_t raised(std::uint64_t size, std::uint64_t power)
{
    return power == 0 ? 1 : size * raised(size, power - 1);
}

std::string termText(std::uint64_t times, std::uint64_t power)
{
    std::vector<std::string> factors(power, draftSizeName);
    if (times != 1 || power == 0) {
        factors.insert(factors.begin(), std::to_string(times));
    }
    return joined(factors, " * ");
}

} // namespace

std::uint64_t Growth::at(std::uint64_t size) const
{
    return (times * raised(size, power) + over - 1) / over + (power > 0 ? extra * raised(size, power - 1) : 0);
}

std::string Growth::text() const
{
    std::string formula = termText(times, power);
    if (over > 1) {
        formula = "ceil_div(" + formula + ", " + std::to_string(over) + ")";
    }
    return extra > 0 ? formula + " + " + termText(extra, power - 1) : formula;
}

Growth fitGrowth(const CountsBySize& counts, Fit fit)
{
    const auto [size, first, second] = counts;
    if (second <= first) {
        return {.times = std::max<std::uint64_t>(first, 1)};
    }
    const double doublings =
        std::log2(static_cast<double>(second) / static_cast<double>(std::max<std::uint64_t>(first, 1)));
    Growth growth{.power = static_cast<std::uint64_t>(std::clamp(std::round(doublings), 1.0, 4.0))};

    // Divided by the next lower power, the two counts lie on a line, whose slope is the leading factor.
    const auto reduced = [&](std::uint64_t count, std::uint64_t at) {
        return static_cast<double>(count) / static_cast<double>(raised(at, growth.power - 1));
    };
    double factor = (reduced(second, 2 * size) - reduced(first, size)) / static_cast<double>(size);
    if (fit == Fit::Generous) {
        factor = std::max(factor, 0.9 * reduced(second, 2 * size) / static_cast<double>(2 * size));
    }
    constexpr double slack = 0.03;
    if (factor > 0.5 + slack) {
        growth.times = static_cast<std::uint64_t>(std::ceil(factor * (1 - slack / std::max(factor / 8, 1.0))));
    } else {
        growth.over = std::max<std::uint64_t>(static_cast<std::uint64_t>(1 / factor + slack), 1);
    }
    for (const auto& [at, count] : {std::pair(size, first), std::pair(2 * size, second)}) {
        const std::uint64_t lower = raised(at, growth.power - 1);
        growth.extra += (count - std::min(count, growth.at(at)) + lower - 1) / lower;
    }
    return growth;
}

std::vector<std::string> globalFormulas(const KernelReading& reading, const LaunchGuess& guess,
    const runtime::WorkSize& first, const runtime::WorkSize& second)
{
    std::vector<std::string> formulas;
    for (std::size_t axis = 0; axis < first.size(); ++axis) {
        const std::uint64_t items = guess.local.value()[axis];
        const std::string local = std::string("local_") + "xyz"[axis];
        const bool byItems = reading.axes().at(axis).globalId;
        const std::uint64_t unit = byItems ? items : 1;
        Growth growth = fitGrowth({guess.size, unit * first[axis], unit * second[axis]}, Fit::Tight);
        // One group may have covered both sizes, and still not a larger one.
        if (byItems && growth.power == 0 && items > 1 && axis < 2) {
            growth = {.power = 1, .over = std::max<std::uint64_t>(2 * guess.size / growth.times, 1)};
        }
        if (growth.power == 0 && growth.times == unit) {
            formulas.push_back(local);
        } else if (byItems) {
            formulas.push_back("round_up(" + growth.text() + ", " + local + ")");
        } else {
            formulas.push_back((growth.extra > 0 ? "(" + growth.text() + ")" : growth.text()) + " * " + local);
        }
    }
    return formulas;
}

} // namespace ks::kernels
