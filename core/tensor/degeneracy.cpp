#include "core/tensor/degeneracy.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>
#include <set>

namespace ks::tensor {
namespace {

/// Each element's bits, with a negative zero as zero.
class ElementKeys {
public:
    ElementKeys(ElementType type, std::string_view values)
        : m_values(values)
        , m_size(sizeOf(type))
        , m_negativeZero(isFloat(type) ? std::uint64_t{1} << (8 * m_size - 1) : 0)
    {
    }

    std::size_t count() const { return m_values.size() / m_size; }

    std::uint64_t operator[](std::size_t index) const
    {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &m_values[index * m_size], m_size);
        return bits == m_negativeZero ? 0 : bits;
    }

private:
    std::string_view m_values;
    std::size_t m_size;
    std::uint64_t m_negativeZero;
};

bool hasAtMostTwoValues(const ElementKeys& keys)
{
    std::set<std::uint64_t> seen;
    for (std::size_t index = 0; index < keys.count() && seen.size() <= 2; ++index) {
        seen.insert(keys[index]);
    }
    return seen.size() <= 2;
}

/// Boyer and Moore's vote finds the only value that can have a majority, and a second pass counts it.
bool isMostlyOneValue(const ElementKeys& keys)
{
    std::uint64_t leader = 0;
    std::size_t lead = 0;
    for (std::size_t index = 0; index < keys.count(); ++index) {
        if (lead == 0) {
            leader = keys[index];
        }
        if (keys[index] == leader) {
            ++lead;
        } else {
            --lead;
        }
    }
    std::size_t others = 0;
    for (std::size_t index = 0; index < keys.count() && 10 * others <= keys.count(); ++index) {
        if (keys[index] != leader) {
            ++others;
        }
    }
    return 10 * others <= keys.count();
}

} // namespace

bool isDegenerate(ElementType type, std::string_view values)
{
    constexpr std::size_t fewestElements = 16;
    const ElementKeys keys(type, values);
    // A capture gives an untyped pointer as bytes, in which a constant float shows as four values.
    if (const ElementKeys words(ElementType::U32, values);
        sizeOf(type) == 1 && words.count() >= fewestElements && isMostlyOneValue(words)) {
        return true;
    }
    return keys.count() >= fewestElements && ((isFloat(type) && hasAtMostTwoValues(keys)) || isMostlyOneValue(keys));
}

std::string perturbedValues(ElementType type, std::string_view values, std::uint64_t seed)
{
    const std::size_t size = sizeOf(type);
    Number scale = 0;
    for (std::size_t at = 0; at + size <= values.size(); at += size) {
        if (const Number value = loadElement(type, &values[at]); std::isfinite(value)) {
            scale = std::max(scale, std::abs(value));
        }
    }
    if (scale == 0) {
        scale = 1;
    } else if (!canHold(type, 1.5L * scale)) {
        scale /= 2;
    }
    // Not a distribution of the standard library, whose values differ between its makers.
    std::mt19937_64 generator(seed);
    std::string made(values.size(), '\0');
    for (std::size_t at = 0; at + size <= made.size(); at += size) {
        storeElement(type, &made[at], (0.5L + static_cast<Number>(generator()) * 0x1p-64L) * scale);
    }
    return made;
}

} // namespace ks::tensor
