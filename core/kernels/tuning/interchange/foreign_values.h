#pragma once

#include "core/text/json_field.h"

namespace ks::kernels {

/// Nothing for a name that is no unit of time.
std::optional<double> nanosecondsIn(const std::string& unit);
std::uint64_t wholeNanoseconds(double value);
/// As a define's value.
std::string parameterText(const text::JsonField& value);

} // namespace ks::kernels
