#pragma once

#include "core/base/result.h"

#include <map>
#include <set>

namespace ks {

/// Each name stands for another expression.
using ExpressionNames = std::map<std::string, std::string, std::less<>>;

/// The least and the most that a value can be.
struct ValueRange {
    std::int64_t low = INT64_MIN;
    std::int64_t high = INT64_MAX;

    bool isExact() const { return low == high; }
};

using ValueRanges = std::map<std::string, ValueRange, std::less<>>;

/// Under Exact, a `/` that leaves a remainder is an error.
enum class Division : std::uint8_t { Truncating, Exact };

/// C's integer arithmetic in 64 bits: + - * / % << >>, brackets, and min, max, ceil_div and round_up of two values.
/// Comparisons give 1 or 0 and chain, as in 32 <= n <= 256; they combine with && || ! or with and, or, not.
/// Overflow and division by zero are errors.
Result<std::int64_t> evaluate(
    std::string_view expression, const ExpressionNames& names, Division division = Division::Truncating);
/// False only if the expression is 0 whichever values within their ranges these names have.
bool mayHold(std::string_view expression, const ExpressionNames& names, ValueRanges ranges);

/// The names that the value can depend on, directly or through other names.
std::set<std::string> namesUsedBy(std::string_view expression, const ExpressionNames& names);

} // namespace ks
