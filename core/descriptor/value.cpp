#include "core/descriptor/value.h"

#include "core/base/overloaded.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace ks::descriptor {

Value Value::ofUnsigned(std::uint64_t number)
{
    return std::in_range<std::int64_t>(number) ? Value{static_cast<std::int64_t>(number)} : Value{number};
}

std::optional<double> Value::number() const
{
    if (const auto* whole = std::get_if<std::int64_t>(&held)) {
        return static_cast<double>(*whole);
    }
    const auto* real = std::get_if<double>(&held);
    return real ? std::optional(*real) : std::nullopt;
}

std::optional<Value> valueFromJson(const text::Json& json)
{
    switch (json.type()) {
    case text::Json::value_t::null: return Value{};
    case text::Json::value_t::boolean: return Value{json.get<bool>()};
    case text::Json::value_t::number_integer: return Value{json.get<std::int64_t>()};
    case text::Json::value_t::number_unsigned: return Value::ofUnsigned(json.get<std::uint64_t>());
    case text::Json::value_t::number_float: return Value{json.get<double>()};
    case text::Json::value_t::string: return Value{json.get<std::string>()};
    case text::Json::value_t::array: break;
    default: return std::nullopt;
    }
    Value::List list;
    for (const text::Json& element : json) {
        auto value = valueFromJson(element);
        if (!value) {
            return std::nullopt;
        }
        list.push_back(std::move(*value));
    }
    return Value{std::move(list)};
}

text::JsonOut toJson(const Value& value)
{
    const auto ofList = [](const Value::List& list) {
        text::JsonOut elements = text::JsonOut::array();
        for (const Value& element : list) {
            elements.push_back(toJson(element));
        }
        return elements;
    };
    return std::visit(Overloaded{ofList, [](std::monostate) { return text::JsonOut(); },
                          [](const auto& plain) { return text::JsonOut(plain); }},
        value.held);
}

std::string valueText(const Value& value)
{
    return text::oneLine(toJson(value));
}

} // namespace ks::descriptor
