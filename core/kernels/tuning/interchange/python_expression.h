#pragma once

#include "core/base/result.h"

#include <map>
#include <variant>

namespace ks::kernels {

// The part of Python that T1 problems use. It is read and computed here, and never given to an interpreter.

struct PythonNode {
    enum class Kind : std::uint8_t {
        Number,
        String,
        Name,
        Unary,
        Binary,
        Comparison,
        Choice,
        Call,
        Index,
        List,
        Comprehension
    };

    Kind kind = Kind::Number;
    /// The literal, the name, the operator, or a comprehension's variable.
    std::string text;
    /// A choice has its value, condition and other value, and a comprehension its element, list and any condition.
    std::vector<PythonNode> operands;
};

struct PythonValue {
    /// A truth value is 1 or 0.
    std::variant<std::int64_t, double, std::string, std::vector<PythonValue>> value;

    std::optional<double> number() const;
    bool isTrue() const;
    /// As a define spells it. A list has no text.
    std::optional<std::string> text() const;
};

struct PythonScope {
    std::map<std::string, PythonValue, std::less<>> names;
    /// What a name stands for as the only argument of min or max: a parameter's whole list.
    std::map<std::string, PythonValue, std::less<>> lists;
};

Result<PythonNode> parsePython(std::string_view text);
/// The scope is as it was afterwards.
Result<PythonValue> computePython(const PythonNode& node, PythonScope& scope);

} // namespace ks::kernels
