#pragma once

#include "core/base/result.h"
#include "core/tensor/verification.h"

#include <map>

namespace ks::kernels {

/// By the name of each buffer.
using Tolerances = std::map<std::string, tensor::Tolerance>;

/// "atol 1e-05 and rtol 1.3e-06".
Text toleranceText(tensor::Tolerance tolerance);

/// The text of a launch with these tolerances: each in its buffer's `expect`, or else in `tune`, which serves the
/// buffers that have none.
Result<std::string> withTolerances(std::string_view text, const Tolerances& tolerances);

} // namespace ks::kernels
