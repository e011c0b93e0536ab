#include "core/text/json_field.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ks::text {
namespace {

/// With one allocation, as every value that is read gets its key, and a trace has millions.
std::string keyOf(std::initializer_list<std::string_view> parts)
{
    std::size_t size = 0;
    for (const std::string_view part : parts) {
        size += part.size();
    }
    std::string key(size, '\0');
    auto end = key.begin();
    for (const std::string_view part : parts) {
        end = std::ranges::copy(part, end).out;
    }
    return key;
}

} // namespace

JsonField::operator bool() const
{
    return m_value && !m_value->is_null();
}

JsonField JsonField::operator[](std::string_view key) const
{
    return {member(m_value, key), keyOf({m_key, m_key.empty() ? "" : ".", key})};
}

bool JsonField::isString() const
{
    return m_value && m_value->is_string();
}

bool JsonField::isList() const
{
    return m_value && m_value->is_array();
}

Result<> JsonField::expectObject(std::initializer_list<std::string_view> known) const
{
    if (!m_value || !m_value->is_object()) {
        return expected(Text::tr("an object"));
    }
    for (const auto& item : m_value->items()) {
        if (std::ranges::find(known, item.key()) == known.end()) {
            return (*this)[item.key()].invalid(Text::tr("unknown key; the keys here are %1", joined(known, ", ")));
        }
    }
    return {};
}

Result<> JsonField::expectVersion(std::int64_t newest) const
{
    const JsonField field = (*this)["version"];
    KS_TRY(version, field.integer());
    if (version > newest) {
        return field.invalid(Text::tr("%1 needs a newer Kernelscope; this one reads up to %2", version, newest));
    }
    return version >= 1 ? Result<>() : field.expected(Text::tr("a version from 1"));
}

Result<std::string> JsonField::string() const
{
    if (!isString()) {
        return expected(Text::tr("a string"));
    }
    return m_value->get<std::string>();
}

Result<std::string> JsonField::stringOr(std::string fallback) const
{
    if (*this) {
        return string();
    }
    return fallback;
}

Result<std::int64_t> JsonField::integer() const
{
    if (const auto exact = asInteger(m_value)) {
        return *exact;
    }
    return expected(Text::tr("a whole number"));
}

Result<std::uint64_t> JsonField::unsignedInteger() const
{
    if (m_value && m_value->is_number_unsigned()) {
        return m_value->get<std::uint64_t>();
    }
    const auto value = integer();
    if (!value || *value < 0) {
        return expected(Text::tr("a whole number that is not negative"));
    }
    return static_cast<std::uint64_t>(*value);
}

Result<double> JsonField::number() const
{
    if (!m_value || !m_value->is_number()) {
        return expected(Text::tr("a number"));
    }
    return m_value->get<double>();
}

Result<bool> JsonField::boolean() const
{
    if (!m_value || !m_value->is_boolean()) {
        return expected(Text::tr("true or false"));
    }
    return m_value->get<bool>();
}

Result<std::size_t> JsonField::positionIn(std::span<const std::string_view> names) const
{
    const auto found = std::ranges::find(names, lowered(trimmed(string().value_or(""))), lowered);
    if (found == names.end()) {
        return expected(Text::tr("one of %1", joined(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

Result<std::vector<JsonField>> JsonField::list() const
{
    if (*this && !isList()) {
        return expected(Text::tr("a list"));
    }
    std::vector<JsonField> fields;
    fields.reserve(asList(m_value).size());
    for (const Json& element : asList(m_value)) {
        fields.push_back({&element, keyOf({m_key, "[", std::to_string(fields.size()), "]"})});
    }
    return fields;
}

Result<std::vector<std::pair<std::string, JsonField>>> JsonField::members() const
{
    std::vector<std::pair<std::string, JsonField>> fields;
    if (!*this) {
        return fields;
    }
    if (!m_value->is_object()) {
        return expected(Text::tr("an object"));
    }
    for (const auto& item : m_value->items()) {
        fields.emplace_back(item.key(), (*this)[item.key()]);
    }
    return fields;
}

Failure JsonField::expected(const Text& what) const
{
    if (!m_value) {
        return invalid(Text::tr("is missing; expected %1", what));
    }
    constexpr std::size_t longest = 60;
    return invalid(Text::tr("expected %1, found %2", what, abridged(oneLine(*m_value), longest)));
}

Failure JsonField::invalid(const Text& why) const
{
    return badInput(m_key.empty() ? why : Text::tr("%1: %2", m_key, why));
}

} // namespace ks::text
