#pragma once

#include "core/base/result.h"

#include <map>
#include <set>

namespace ks::kernels {

/// Each name stands for another expression.
using ExpressionNames = std::map<std::string, std::string, std::less<>>;

/// C's integer arithmetic in 64 bits: + - * / % << >>, brackets, and min, max, ceil_div and round_up of two values.
/// Comparisons give 1 or 0 and chain, as in 32 <= n <= 256; they combine with && || ! or with and, or, not.
/// Overflow and division by zero are errors.
Result<std::int64_t> evaluate(std::string_view expression, const ExpressionNames& names);

/// The names that the value can depend on, directly or through other names.
std::set<std::string> namesUsedBy(std::string_view expression, const ExpressionNames& names);

} // namespace ks::kernels
