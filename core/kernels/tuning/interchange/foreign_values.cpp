#include "core/kernels/tuning/interchange/foreign_values.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_fields.h"

#include <cmath>

namespace ks::kernels {

std::optional<double> nanosecondsIn(const std::string& unit)
{
    // Older files of Kernel Tuner's have the misspelling.
    static const std::map<std::string, double, std::less<>> units{{"nanoseconds", 1}, {"ns", 1}, {"microseconds", 1e3},
        {"us", 1e3}, {"milliseconds", 1e6}, {"miliseconds", 1e6}, {"ms", 1e6}, {"seconds", 1e9}, {"s", 1e9}};
    const auto found = units.find(lowered(unit));
    return found != units.end() ? std::optional(found->second) : std::nullopt;
}

std::uint64_t wholeNanoseconds(double value)
{
    return static_cast<std::uint64_t>(std::round(std::clamp(value, 0.0, 1e18)));
}

std::string parameterText(const text::JsonField& value)
{
    return readDefineValue(value).value_or(value ? text::oneLine(value.json()) : "");
}

} // namespace ks::kernels
