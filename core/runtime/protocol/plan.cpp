#include "core/runtime/protocol/plan.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace ks::runtime {
namespace {

unsigned significandBits(tensor::ElementType type)
{
    switch (type) {
    case tensor::ElementType::BF16: return 8;
    case tensor::ElementType::F16: return 11;
    case tensor::ElementType::F32: return 24;
    default: return 53;
    }
}

/// A float lies in [0, 1). It gets no more random bits than its type keeps, so that it is never rounded up to 1.
tensor::Number randomValue(tensor::ElementType type, std::uint64_t bits)
{
    if (!tensor::isFloat(type)) {
        return static_cast<tensor::Number>(bits % 100);
    }
    const unsigned kept = significandBits(type);
    return static_cast<tensor::Number>(bits >> (64U - kept)) / static_cast<tensor::Number>(std::uint64_t{1} << kept);
}

} // namespace

std::string materialise(const Contents& contents, tensor::ElementType type, std::uint64_t count)
{
    const std::size_t size = tensor::sizeOf(type);
    std::string element = contents.bytes.substr(0, size);
    element.resize(size);
    // All ones is a NaN in every float type. An integer -1 is too likely a result, so those get another pattern.
    const char poison = tensor::isFloat(type) ? '\xFF' : '\xA5';
    std::string bytes(count * size, contents.kind == Contents::Kind::Poison ? poison : '\0');
    const auto generate = [&](auto valueAt) {
        for (std::uint64_t index = 0; index < count; ++index) {
            tensor::storeElement(type, &bytes[index * size], valueAt(index));
        }
    };
    switch (contents.kind) {
    case Contents::Kind::Zeros:
    case Contents::Kind::Poison: break;
    case Contents::Kind::Data:
        if (contents.data) {
            contents.data->copy(bytes.data(), bytes.size());
        }
        break;
    case Contents::Kind::Fill:
        for (std::uint64_t index = 0; index < count; ++index) {
            element.copy(&bytes[index * size], size);
        }
        break;
    case Contents::Kind::Iota:
        generate([start = tensor::loadElement(type, element.data())](std::uint64_t index) { return start + index; });
        break;
    case Contents::Kind::Random:
        std::mt19937_64 generator(contents.seed);
        generate([&](std::uint64_t /*index*/) { return randomValue(type, generator()); });
    }
    return bytes;
}

bool Plan::verifies() const
{
    return std::ranges::any_of(buffers, [](const BufferPlan& buffer) { return buffer.expected.has_value(); });
}

std::string Padding::padded(std::string_view rows) const
{
    std::string buffer(planes * planePitch, '\0');
    for (std::uint64_t row = 0; row < planes * rowsInPlane; ++row) {
        buffer.replace(firstRow + row / rowsInPlane * planePitch + row % rowsInPlane * rowPitch, rowBytes,
            rows.substr(row * rowBytes, rowBytes));
    }
    return buffer;
}

std::string Padding::unpadded(std::string_view buffer) const
{
    std::string rows;
    rows.reserve(planes * rowsInPlane * rowBytes);
    for (std::uint64_t row = 0; row < planes * rowsInPlane; ++row) {
        rows += buffer.substr(firstRow + row / rowsInPlane * planePitch + row % rowsInPlane * rowPitch, rowBytes);
    }
    return rows;
}

} // namespace ks::runtime
