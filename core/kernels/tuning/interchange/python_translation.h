#pragma once

#include "core/kernels/tuning/interchange/python_expression.h"

#include <set>

namespace ks::kernels {

/// A condition is true or false, and a size is rounded toward zero.
enum class PythonUse : std::uint8_t { Condition, Size };

/// The scope's `lists` whose names the expression uses for one value.
std::set<std::string> parametersOf(const PythonNode& node, const PythonScope& scope);
/// A launch's expression that has the same value for all values in the scope's `lists`. Python divides truly and rounds
/// down, and a launch does neither, so the result is held against the original, and tabulated if it differs.
Result<std::string> translatePython(const PythonNode& node, PythonUse use, const PythonScope& scope);

} // namespace ks::kernels
