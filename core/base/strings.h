#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ks {

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::string uppered(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}
/// What follows the first `mark`, if the text has one.
std::optional<std::string_view> after(std::string_view text, std::string_view mark);
std::string_view leadingDigits(std::string_view text);
/// Text that was copied from a web page has no-break spaces.
std::string withPlainSpaces(std::string_view text);
/// At most `bytes` of UTF-8 text, ending on a whole character, and "…" if there was more.
std::string abridged(std::string_view text, std::size_t bytes);
bool isNameCharacter(char character);

/// The shortest spelling that reads back as the same number.
std::string shortest(double number);
std::string shortest(float number);
/// "12,345".
std::string withThousands(std::uint64_t number);
std::string hexNumber(std::uint64_t number, std::size_t digits = 0);

/// The text without the padding at its ends. `find_first_not_of` would call the C library for each character, which
/// shows in a file of millions of cells.
template <class IsPadding>
std::string_view trimmedOf(std::string_view text, IsPadding isPadding)
{
    while (!text.empty() && isPadding(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isPadding(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// The whole text as one number, or nothing.
template <class T>
std::optional<T> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

template <class Range, class Spell>
std::string joined(const Range& items, std::string_view separator, Spell spell)
{
    std::string text;
    bool first = true;
    for (const auto& item : items) {
        if (!first) {
            text += separator;
        }
        text += spell(item);
        first = false;
    }
    return text;
}

template <class Range>
std::string joined(const Range& items, std::string_view separator)
{
    return joined(items, separator, [](const auto& item) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(item)>>) {
            return std::to_string(item);
        } else {
            return std::string(item);
        }
    });
}

/// The name at the enumerator's position.
template <class Enum, class Names>
std::string_view nameAt(Enum value, const Names& names)
{
    return names.at(static_cast<std::size_t>(value));
}

/// "[1,2,3]".
template <class Range>
std::string bracketed(const Range& items)
{
    return "[" + joined(items, ",") + "]";
}

} // namespace ks
