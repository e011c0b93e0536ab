#include "core/base/bytes.h"
#include "core/base/strings.h"
#include "core/tensor/host_tensor.h"

#include <algorithm>
#include <array>
#include <span>

namespace ks::tensor {
namespace {

constexpr std::size_t maxRank = 64; // NumPy's own limit
/// In the order of ElementType.
constexpr auto typeCodes =
    std::to_array<std::string_view>({"i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "V2", "f4", "f8"});

/// What follows `'key':` in the header's dictionary, up to `last`.
Result<std::string_view> entryOf(std::string_view header, std::string_view key, char last)
{
    const std::size_t colon = header.find(':', header.find(key));
    const std::size_t end = header.find(last, colon);
    if (end == std::string_view::npos) {
        return badInput(Text::tr("the .npy header has no %1", key));
    }
    return trimmed(header.substr(colon + 1, end - colon - 1));
}

Result<std::vector<std::uint64_t>> shapeOf(std::string_view header)
{
    KS_TRY(text, entryOf(header, "shape", ')'));
    std::vector<std::uint64_t> shape;
    for (const std::string_view part : split(text.substr(text.find('(') + 1), ',')) {
        const auto dim = parseNumber<std::uint64_t>(trimmed(part));
        if (dim && shape.size() < maxRank) {
            shape.push_back(*dim);
        } else if (!trimmed(part).empty()) {
            return badInput(Text::tr("the .npy header has a shape that cannot be read"));
        }
    }
    return shape;
}

std::string inRowOrder(const HostTensor& columnMajor)
{
    const std::size_t size = sizeOf(columnMajor.type);
    std::string bytes(columnMajor.bytes.size(), '\0');
    for (std::uint64_t source = 0; source < columnMajor.count(); ++source) {
        std::uint64_t rest = source;
        std::uint64_t target = 0;
        for (const std::uint64_t dim : columnMajor.shape) {
            target = target * dim + rest % dim;
            rest /= dim;
        }
        std::copy_n(columnMajor.element(source), size, &bytes[target * size]);
    }
    return bytes;
}

} // namespace

Result<HostTensor> parseNpy(std::string_view file)
{
    if (!file.starts_with(npyMagic)) {
        return badInput(Text::tr("is not a .npy file; write one with numpy.save"));
    }
    ByteReader reader(file.substr(npyMagic.size()), npyMagic.size());
    KS_TRY(version, reader.take(2, Text::tr("the .npy version")));
    KS_TRY(lengthField, reader.take(version[0] == 1 ? 2 : 4, Text::tr("the .npy header")));
    const std::uint32_t length = numberAt<std::uint16_t>(lengthField, 0)
        | static_cast<std::uint32_t>(numberAt<std::uint16_t>(lengthField, 2)) << 16U;
    KS_TRY(header, reader.take(length, Text::tr("the .npy header")));

    KS_TRY(descr, entryOf(header, "descr", ','));
    const std::string_view code = descr.size() == 5 ? descr.substr(2, 2) : "";
    const auto* found = std::ranges::find(typeCodes, code == "b1" ? "u1" : code);
    if (found == typeCodes.end()) {
        return badInput(Text::tr("holds values of type %1, which no buffer has", descr.substr(0, 40)));
    }
    HostTensor tensor{static_cast<ElementType>(found - typeCodes.begin())};
    KS_SET(tensor.shape, shapeOf(header));

    std::uint64_t size = sizeOf(tensor.type);
    for (const std::uint64_t dim : tensor.shape) {
        if (__builtin_mul_overflow(size, dim, &size)) {
            return badInput(Text::tr("the .npy header has a shape that cannot be read"));
        }
    }
    KS_TRY(data, reader.take(size, Text::tr("the .npy data")));
    tensor.bytes = data;
    if (const bool bigEndian = descr[1] == '>'; bigEndian) {
        for (std::size_t at = 0; at < size; at += sizeOf(tensor.type)) {
            std::ranges::reverse(std::span(&tensor.bytes[at], sizeOf(tensor.type)));
        }
    }
    if (header.find("True") != std::string_view::npos) { // fortran_order is the header's only flag
        tensor.bytes = inRowOrder(tensor);
    }
    return tensor;
}

std::string npyHeader(const HostTensor& tensor)
{
    const std::string_view code = typeCodes.at(static_cast<std::size_t>(tensor.type));
    const bool orderless = sizeOf(tensor.type) == 1 || code == "V2";
    std::string text = "{'descr': '" + std::string(orderless ? "|" : "<") + std::string(code)
        + "', 'fortran_order': False, 'shape': (" + joined(tensor.shape, ", ") + (tensor.shape.size() == 1 ? "," : "")
        + "), }";
    std::string header = std::string(npyMagic) + std::string("\1\0", 2);
    text.append(63 - (header.size() + 2 + text.size()) % 64, ' ');
    text += '\n';
    appendNumber(header, static_cast<std::uint16_t>(text.size()));
    return header + text;
}

bool isNumpyDefault(ElementType type)
{
    return type == ElementType::F64 || type == ElementType::I64;
}

Result<HostTensor> convertedTo(ElementType type, const HostTensor& tensor)
{
    HostTensor converted{type, tensor.shape, std::string(tensor.count() * sizeOf(type), '\0')};
    for (std::uint64_t index = 0; index < tensor.count(); ++index) {
        const Number value = loadElement(tensor.type, tensor.element(index));
        if (!canHold(type, value)) {
            return badInput(Text::tr("element %1 is %2, which a buffer of %3 cannot hold", index,
                elementText(tensor.type, tensor.element(index)), nameOf(type)));
        }
        storeElement(type, &converted.bytes[index * sizeOf(type)], value);
    }
    return converted;
}

} // namespace ks::tensor
