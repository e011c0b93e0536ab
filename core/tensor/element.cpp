#include "core/tensor/element.h"

#include "core/base/strings.h"

#include <Imath/half.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace ks::tensor {
namespace {

static_assert(std::numeric_limits<Number>::digits >= 64);

constexpr auto elementNames = std::to_array<std::string_view>(
    {"i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "bf16", "f32", "f64"});
constexpr auto sizes = std::to_array<std::size_t>({1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8});

template <class T>
T load(const char* element)
{
    T value{};
    std::memcpy(&value, element, sizeof(T));
    return value;
}

template <class T>
void store(char* element, T value)
{
    std::memcpy(element, &value, sizeof(T));
}

std::uint16_t toBfloat16(float value)
{
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t halfToEven = 0x7FFFU + ((bits >> 16U) & 1U);
    return std::isnan(value) ? 0x7FC0 : static_cast<std::uint16_t>((bits + halfToEven) >> 16U);
}

bool isSigned(ElementType type)
{
    return nameOf(type).starts_with('i');
}

} // namespace

std::optional<ElementType> elementTypeNamed(std::string_view name)
{
    std::string lower = lowered(trimmed(name));
    if (lower.starts_with('s')) {
        lower[0] = 'i';
    }
    for (std::size_t index = 0; index < elementNames.size(); ++index) {
        if (elementNames.at(index) == lower) {
            return static_cast<ElementType>(index);
        }
    }
    return std::nullopt;
}

std::string_view nameOf(ElementType type)
{
    return nameAt(type, elementNames);
}

std::size_t sizeOf(ElementType type)
{
    return sizes.at(static_cast<std::size_t>(type));
}

bool isFloat(ElementType type)
{
    return type >= ElementType::F16;
}

bool canHold(ElementType type, Number value)
{
    if (isFloat(type)) {
        return !std::isfinite(value) || std::isfinite(loadElement(type, elementBytes(type, value).data()));
    }
    const Number span = std::ldexp(1.0L, static_cast<int>(8 * sizeOf(type)));
    const Number lowest = isSigned(type) ? -span / 2 : 0;
    return value == std::trunc(value) && value >= lowest && value < lowest + span;
}

Number loadElement(ElementType type, const char* element)
{
    switch (type) {
    case ElementType::I8: return load<std::int8_t>(element);
    case ElementType::U8: return load<std::uint8_t>(element);
    case ElementType::I16: return load<std::int16_t>(element);
    case ElementType::U16: return load<std::uint16_t>(element);
    case ElementType::I32: return load<std::int32_t>(element);
    case ElementType::U32: return load<std::uint32_t>(element);
    case ElementType::I64: return static_cast<Number>(load<std::int64_t>(element));
    case ElementType::U64: return static_cast<Number>(load<std::uint64_t>(element));
    case ElementType::F16: return imath_half_to_float(load<std::uint16_t>(element));
    case ElementType::BF16:
        return std::bit_cast<float>(static_cast<std::uint32_t>(load<std::uint16_t>(element)) << 16U);
    case ElementType::F32: return load<float>(element);
    case ElementType::F64: return load<double>(element);
    }
    return 0;
}

void storeElement(ElementType type, char* element, Number value)
{
    switch (type) {
    case ElementType::F16: store(element, imath_float_to_half(static_cast<float>(value))); return;
    case ElementType::BF16: store(element, toBfloat16(static_cast<float>(value))); return;
    case ElementType::F32: store(element, static_cast<float>(value)); return;
    case ElementType::F64: store(element, static_cast<double>(value)); return;
    default: break;
    }
    const Number size = std::isfinite(value) ? std::abs(value) : 0;
    const auto magnitude = static_cast<std::uint64_t>(size < 0x1p64L ? size : std::fmod(size, 0x1p64L));
    const std::uint64_t bits = value < 0 ? ~magnitude + 1 : magnitude;
    std::memcpy(element, &bits, sizeOf(type));
}

std::string elementBytes(ElementType type, Number value)
{
    std::string bytes(sizeOf(type), '\0');
    storeElement(type, bytes.data(), value);
    return bytes;
}

std::string elementText(ElementType type, const char* element)
{
    const Number value = loadElement(type, element);
    if (isFloat(type)) {
        return type == ElementType::F64 ? shortest(static_cast<double>(value)) : shortest(static_cast<float>(value));
    }
    return value < 0 ? std::to_string(static_cast<std::int64_t>(value))
                     : std::to_string(static_cast<std::uint64_t>(value));
}

} // namespace ks::tensor
