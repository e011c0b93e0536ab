#include "core/protocol/plan.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace ks {
namespace {

/// As many bits as the type keeps, so that rounding never reaches 1.
Number randomValue(ElementType type, std::uint64_t bits)
{
    if (!isFloat(type)) {
        return static_cast<Number>(bits % 100);
    }
    const unsigned kept = type == ElementType::BF16 ? 8
        : type == ElementType::F16                  ? 11
        : type == ElementType::F32                  ? 24
                                                    : 53;
    return static_cast<Number>(bits >> (64U - kept)) / static_cast<Number>(std::uint64_t{1} << kept);
}

} // namespace

std::string materialise(const Contents& contents, ElementType type, std::uint64_t count)
{
    const std::size_t size = sizeOf(type);
    std::string element = contents.bytes.substr(0, size);
    element.resize(size);
    // All ones is a NaN in every float type. An integer -1 is too likely a result, so those get another pattern.
    const char poison = isFloat(type) ? '\xFF' : '\xA5';
    std::string bytes(count * size, contents.kind == Contents::Kind::Poison ? poison : '\0');
    const auto generate = [&](auto valueAt) {
        for (std::uint64_t index = 0; index < count; ++index) {
            storeElement(type, &bytes[index * size], valueAt(index));
        }
    };
    switch (contents.kind) {
    case Contents::Kind::Zeros:
    case Contents::Kind::Poison: break;
    case Contents::Kind::Data: contents.bytes.copy(bytes.data(), bytes.size()); break;
    case Contents::Kind::Fill:
        for (std::uint64_t index = 0; index < count; ++index) {
            element.copy(&bytes[index * size], size);
        }
        break;
    case Contents::Kind::Iota:
        generate([start = loadElement(type, element.data())](std::uint64_t index) { return start + index; });
        break;
    case Contents::Kind::Random:
        std::mt19937_64 dice(contents.seed);
        generate([&](std::uint64_t /*index*/) { return randomValue(type, dice()); });
    }
    return bytes;
}

} // namespace ks
