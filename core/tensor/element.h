#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ks::tensor {

/// The type of the values in a device buffer.
enum class ElementType : std::uint8_t { I8, U8, I16, U16, I32, U32, I64, U64, F16, BF16, F32, F64 };
constexpr ElementType lastOf(ElementType /*tag*/)
{
    return ElementType::F64;
}

/// Holds every value of every element type exactly, 64-bit integers too.
using Number = long double;

std::optional<ElementType> elementTypeNamed(std::string_view name);
std::string_view nameOf(ElementType type);
std::size_t sizeOf(ElementType type);
bool isFloat(ElementType type);
/// False for a fraction or a value out of range in an integer type, and for a finite value that a float type overflows
/// on.
bool canHold(ElementType type, Number value);

Number loadElement(ElementType type, const char* element);
/// Floats are rounded to nearest; integers wrap around.
void storeElement(ElementType type, char* element, Number value);
std::string elementBytes(ElementType type, Number value);
std::string elementText(ElementType type, const char* element);

} // namespace ks::tensor
