#include "core/runtime/protocol/journal.h"

namespace ks::runtime {

std::uint64_t sourceTextDigest(std::string_view text)
{
    // FNV-1a, as the layer links no library that has a digest.
    std::uint64_t digest = 0xCBF29CE484222325;
    for (const char byte : text) {
        digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return digest | 1U;
}

std::string paddedNumber(std::uint64_t number)
{
    const std::string digits = std::to_string(number);
    return std::string(4 - std::min<std::size_t>(digits.size(), 4), '0') + digits;
}

Path dataFile(std::uint64_t number, std::uint64_t memory, Moment moment)
{
    return Path(dataFolder)
        / (paddedNumber(number) + "-" + std::to_string(memory)
            + (moment == Moment::Before ? "-before.npy" : "-after.npy"));
}

} // namespace ks::runtime
