#pragma once

#include "core/base/result.h"
#include "core/tensor/verification.h"

#include <map>

namespace ks {

/// By the name of each buffer.
using Tolerances = std::map<std::string, Tolerance>;

/// "atol 1e-05 and rtol 1.3e-06".
Text toleranceText(Tolerance tolerance);

/// The text of a launch with these tolerances: each in its buffer's `expect`, or else in `tune`, which serves the
/// buffers that have none.
Result<std::string> withTolerances(std::string_view text, const Tolerances& tolerances);

} // namespace ks
