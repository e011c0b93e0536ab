#include "core/os/stored_names.h"

#include "core/base/strings.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>

namespace ks::os {
namespace {

/// U+F000 to U+F0FF are this byte, one from 0x80 to 0x83, and one more.
constexpr char escapeStart = '\xEF';

bool startsWithEscape(std::string_view text)
{
    return text.size() >= 3 && text[0] == escapeStart && (static_cast<unsigned char>(text[1]) & 0xFCU) == 0x80;
}

std::string escapedByte(unsigned char byte)
{
    return {escapeStart, static_cast<char>(0x80U | (byte >> 6U)), static_cast<char>(0x80U | (byte & 0x3FU))};
}

std::string storedPart(std::string_view part)
{
    if (part == "." || part == "..") {
        return std::string(part);
    }
    const bool keepsUnicode = QByteArrayView(part).isValidUtf8() && part.find(escapeStart) == std::string_view::npos;
    std::string stored;
    for (std::size_t at = 0; at < part.size(); ++at) {
        const auto byte = static_cast<unsigned char>(part[at]);
        const bool isRefused = byte < ' ' || byte == '\\' || contains(refusedOnWindows, part.substr(at, 1))
            || (at == 0 && isDeviceName(part)) || (at + 1 == part.size() && (byte == '.' || byte == ' '));
        if (isRefused || (byte >= 'A' && byte <= 'Z') || (byte >= 0x80 && !keepsUnicode)) {
            stored += escapedByte(byte);
        } else {
            stored += part[at];
        }
    }
    return stored;
}

} // namespace

std::string storedName(std::string_view name, System system)
{
    return system == System::Windows ? joined(split(name, '/'), "/", storedPart) : std::string(name);
}

std::string nameBeforeStoring(std::string_view stored, System system)
{
    std::string name;
    while (!stored.empty()) {
        if (system == System::Windows && startsWithEscape(stored)) {
            name += static_cast<char>(((stored[1] & 0x03) << 6) | (stored[2] & 0x3F));
            stored.remove_prefix(3);
        } else {
            name += stored.front();
            stored.remove_prefix(1);
        }
    }
    return name;
}

bool isDeviceName(std::string_view name)
{
    constexpr std::array<std::string_view, 4> devices{"aux", "con", "nul", "prn"};
    const std::string stem = lowered(trimmed(name.substr(0, name.find('.'))));
    const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt"))
        && !leadingDigits(std::string_view(stem).substr(3)).empty();
    return isPort || std::ranges::count(devices, stem) > 0;
}

} // namespace ks::os
