#include "app/cli/time_range.h"

#include <cmath>

namespace ks::cli {

Result<std::optional<present::TimeRange>> rangeOfSeconds(std::optional<double> from, std::optional<double> to)
{
    if (!from && !to) {
        return std::nullopt;
    }
    const present::TimeRange range{from.value_or(0) * 1e9, to.value_or(HUGE_VAL) * 1e9};
    const bool inOrder = range.from >= 0 && range.length() >= 0;
    if (!inOrder) {
        return fail(ErrorKind::Usage, Text::tr("--from and --to take seconds from 0, in that order"));
    }
    return range;
}

} // namespace ks::cli
