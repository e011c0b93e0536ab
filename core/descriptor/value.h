#pragma once

#include "core/base/result.h"
#include "core/text/json.h"

#include <variant>

namespace ks::descriptor {

/// An operator attribute's value, or one side of a difference. Unsigned is only for what a signed number cannot hold.
struct Value {
    using List = std::vector<Value>;

    std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, List> held;

    static Value ofUnsigned(std::uint64_t number);
    bool isNull() const { return std::holds_alternative<std::monostate>(held); }
    /// A whole number or a float.
    std::optional<double> number() const;
    bool operator==(const Value&) const = default;
};

/// Nothing if the JSON holds an object, which no attribute does.
std::optional<Value> valueFromJson(const text::Json& json);
text::JsonOut toJson(const Value& value);
/// As JSON, on one line.
std::string valueText(const Value& value);

} // namespace ks::descriptor
