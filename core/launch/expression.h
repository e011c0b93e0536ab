#pragma once

#include "core/base/result.h"

#include <map>

namespace ks {

/// Each name stands for another expression.
using ExpressionNames = std::map<std::string, std::string, std::less<>>;

/// C's integer arithmetic in 64 bits: + - * / % << >>, brackets, and min, max, ceil_div and round_up of two values.
/// Overflow and division by zero are errors.
Result<std::int64_t> evaluate(std::string_view expression, const ExpressionNames& names);

} // namespace ks
