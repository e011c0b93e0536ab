#include "core/present/hex_dump.h"

#include "core/base/bytes.h"
#include "core/base/strings.h"

namespace ks::present {

std::string hexDump(std::string_view bytes, std::uint64_t origin)
{
    constexpr std::size_t perLine = 16;
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += perLine) {
        const std::string_view line = bytes.substr(at, perLine);
        const std::string digits = joined(line, " ", [](const char& byte) { return toHex({&byte, 1}); });
        text += hexNumber(origin + at, 8) + "  " + digits + std::string(3 * perLine + 1 - digits.size(), ' ')
            + joined(line, "", [](char byte) { return byte >= ' ' && byte <= '~' ? byte : '.'; }) + "\n";
    }
    return text;
}

} // namespace ks::present
