#pragma once

#include "core/base/result.h"
#include "core/present/timeline.h"

#include <optional>

namespace ks::cli {

/// `--from` and `--to`, which are in seconds. Nothing if neither is given.
Result<std::optional<present::TimeRange>> rangeOfSeconds(std::optional<double> from, std::optional<double> to);

} // namespace ks::cli
