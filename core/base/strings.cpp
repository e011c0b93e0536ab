#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace ks {
namespace {

template <class... Arguments>
std::string spelled(Arguments... arguments)
{
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), arguments...).ptr};
}

/// Not std::tolower, which follows the locale.
std::string shiftLetters(std::string_view text, char from, char to)
{
    std::string result(text);
    for (char& character : result) {
        if (character >= from && character < from + 26) {
            character = static_cast<char>(character - from + to);
        }
    }
    return result;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    return trimmedOf(text, [](char each) { return each == ' ' || each == '\t' || each == '\r' || each == '\n'; });
}

std::string lowered(std::string_view text)
{
    return shiftLetters(text, 'A', 'a');
}

std::string uppered(std::string_view text)
{
    return shiftLetters(text, 'a', 'A');
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string abridged(std::string_view text, std::size_t bytes)
{
    if (text.size() <= bytes) {
        return std::string(text);
    }
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) {
        --bytes;
    }
    return std::string(text.substr(0, bytes)) + "…";
}

bool isNameCharacter(char character)
{
    return character == '_' || (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z')
        || (character >= 'A' && character <= 'Z');
}

std::string shortest(double number)
{
    return spelled(number);
}

std::string shortest(float number)
{
    return spelled(number);
}

std::string withThousands(std::uint64_t number)
{
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string hexNumber(std::uint64_t number, std::size_t digits)
{
    const std::string text = spelled(number, 16);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::optional<std::string_view> after(std::string_view text, std::string_view mark)
{
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? std::nullopt : std::optional(text.substr(at + mark.size()));
}

std::string_view leadingDigits(std::string_view text)
{
    return {text.begin(), std::ranges::find_if(text, [](char each) { return each < '0' || each > '9'; })};
}

std::string withPlainSpaces(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\u00A0";
    std::string plain;
    for (std::size_t at = text.find(noBreakSpace); at != std::string_view::npos; at = text.find(noBreakSpace)) {
        plain.append(text.substr(0, at)).append(" ");
        text.remove_prefix(at + noBreakSpace.size());
    }
    return plain.append(text);
}

} // namespace ks
