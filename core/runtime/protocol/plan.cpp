#include "core/runtime/protocol/plan.h"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// The upper end is left out, though a float may be rounded up to it.
tensor::Number randomValueIn(std::string_view range, tensor::ElementType type, std::uint64_t bits)
{
    const tensor::Number low = numberAt<double>(range, 0);
    const tensor::Number width = numberAt<double>(range, sizeof(double)) - low;
    if (tensor::isFloat(type)) {
        return low + width * randomValue(type, bits);
    }
    return low + std::floor(width * randomValue(tensor::ElementType::F64, bits));
}

} // namespace

std::string materialise(const Contents& contents, tensor::ElementType type, std::uint64_t count)
{
    return ContentStream(contents, type).next(count);
}

ContentStream::ContentStream(const Contents& contents, tensor::ElementType type)
    : m_contents(contents)
    , m_type(type)
    , m_generator(contents.seed)
{
}

std::string ContentStream::next(std::uint64_t count)
{
    const std::uint64_t first = std::exchange(m_position, m_position + count);
    const std::size_t size = tensor::sizeOf(m_type);
    std::string element = m_contents.bytes.substr(0, size);
    element.resize(size);
    // All ones is a NaN in every float type. An integer -1 is too likely a result, so those get another pattern.
    const char poison = tensor::isFloat(m_type) ? '\xFF' : '\xA5';
    std::string bytes(count * size, m_contents.kind == Contents::Kind::Poison ? poison : '\0');
    const auto generate = [&](auto valueAt) {
        for (std::uint64_t index = 0; index < count; ++index) {
            tensor::storeElement(m_type, &bytes[index * size], valueAt(first + index));
        }
    };
    switch (m_contents.kind) {
    case Contents::Kind::Zeros:
    case Contents::Kind::Poison: break;
    case Contents::Kind::Data:
        if (m_contents.data && first * size < m_contents.data->size()) {
            m_contents.data->copy(bytes.data(), bytes.size(), first * size);
        }
        break;
    case Contents::Kind::Fill:
        for (std::uint64_t index = 0; index < count; ++index) {
            element.copy(&bytes[index * size], size);
        }
        break;
    case Contents::Kind::Iota: {
        const tensor::Number start = tensor::loadElement(m_type, element.data());
        const bool hasStep = m_contents.bytes.size() == 2 * size;
        const tensor::Number step = hasStep ? tensor::loadElement(m_type, &m_contents.bytes[size]) : 1;
        generate([&](std::uint64_t index) { return start + step * index; });
        break;
    }
    case Contents::Kind::Random:
        generate([&](std::uint64_t /*index*/) {
            return m_contents.bytes.empty() ? randomValue(m_type, m_generator())
                                            : randomValueIn(m_contents.bytes, m_type, m_generator());
        });
    }
    return bytes;
}

bool Plan::verifies() const
{
    return std::ranges::any_of(buffers, [](const BufferPlan& buffer) { return buffer.expected.has_value(); });
}

std::vector<ByteRange> Padding::rowsIn(ByteRange piece) const
{
    const auto startOf = [this](std::uint64_t row) {
        return firstRow + row / rowsInPlane * planePitch + row % rowsInPlane * rowPitch;
    };
    const std::uint64_t rows = planes * rowsInPlane;
    std::uint64_t row = 0;
    if (piece.offset > firstRow) {
        const std::uint64_t past = piece.offset - firstRow;
        row = past / planePitch * rowsInPlane + std::min(past % planePitch / rowPitch, rowsInPlane);
    }
    std::vector<ByteRange> parts;
    for (; row < rows && startOf(row) < piece.end(); ++row) {
        const std::uint64_t start = std::max(startOf(row), piece.offset);
        const std::uint64_t end = std::min(startOf(row) + rowBytes, piece.end());
        if (start < end) {
            parts.push_back({start - piece.offset, end - start});
        }
    }
    return parts;
}

} // namespace ks::runtime
