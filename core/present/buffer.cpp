#include "core/present/buffer.h"

#include "core/base/strings.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <bit>
#include <cmath>
#include <numeric>

namespace ks::present {
namespace {

std::uint64_t elementsIn(const std::vector<std::uint64_t>& shape)
{
    return std::accumulate(shape.begin(), shape.end(), std::uint64_t{1}, std::multiplies());
}

} // namespace

std::string Buffer::nameOf(std::uint64_t index) const
{
    std::vector<std::uint64_t> position = shape;
    for (std::size_t axis = position.size(); axis-- > 0;) {
        position[axis] = index % shape[axis];
        index /= shape[axis];
    }
    return name + bracketed(position);
}

BufferGeometry BufferGeometry::of(const std::vector<std::uint64_t>& shape)
{
    std::vector<std::uint64_t> rest = shape;
    const auto takeLast = [&rest] {
        const std::uint64_t last = rest.empty() ? 1 : rest.back();
        rest.resize(std::max<std::size_t>(rest.size(), 1) - 1);
        return last;
    };
    BufferGeometry geometry;
    const bool interleaved = shape.size() >= 3 && shape.back() <= 4;
    if (interleaved) {
        geometry.channels = takeLast();
    }
    geometry.width = takeLast();
    geometry.height = takeLast();
    geometry.planar = !interleaved && !rest.empty() && (rest.back() == 3 || rest.back() == 4);
    if (geometry.planar) {
        geometry.channels = takeLast();
    }
    geometry.slices = elementsIn(rest);
    return geometry;
}

std::uint64_t BufferGeometry::indexOf(
    std::uint64_t slice, std::uint64_t y, std::uint64_t x, std::uint64_t channel) const
{
    if (planar) {
        return ((slice * channels + channel) * height + y) * width + x;
    }
    return ((slice * height + y) * width + x) * channels + channel;
}

BufferChoice defaultChoice(const Buffer& buffer)
{
    BufferChoice choice{.shape = buffer.shape};
    const std::uint64_t count = elementsIn(buffer.shape);
    if (std::ranges::count_if(buffer.shape, [](std::uint64_t size) { return size > 1; }) <= 1) {
        const auto root = static_cast<std::uint64_t>(std::llround(std::sqrt(count)));
        const std::uint64_t width = root * root == count ? root : std::bit_ceil(root);
        choice.shape = {(count + width - 1) / width, width};
    }
    const BufferGeometry geometry = BufferGeometry::of(choice.shape);
    if (!buffer.channels.empty() || (geometry.channels >= 3 && buffer.white)) {
        choice.mode = BufferMode::Picture;
    }
    // It opens on the slice that holds the first wrong element.
    for (std::size_t index = 0; buffer.isWrong && index < buffer.count; ++index) {
        if (buffer.isWrong(index)) {
            choice.slice = index / (geometry.height * geometry.width * geometry.channels);
            break;
        }
    }
    return choice;
}

Result<std::vector<std::uint64_t>> parseBufferShape(const std::string& text, const Buffer& buffer)
{
    static const QRegularExpression separators(R"([\s,，;xX×*\[\]()]+)");
    const std::uint64_t count = elementsIn(buffer.shape);
    std::vector<std::uint64_t> shape;
    std::optional<std::size_t> open;
    long double product = 1;
    for (const QString& word : text::toQString(text).split(separators, Qt::SkipEmptyParts)) {
        const auto size = parseNumber<std::int64_t>(word.toStdString());
        if (size == -1 && !open) {
            open = shape.size();
        } else if (size.value_or(0) < 1) {
            return badInput(Text::tr("Type sizes such as 64,64,4. One may be -1, for what is left."));
        }
        shape.push_back(static_cast<std::uint64_t>(std::abs(*size)));
        product *= static_cast<long double>(shape.back());
    }
    if (shape.empty()) {
        return defaultChoice(buffer).shape;
    }
    // The last row or slice may be partly empty, but no more.
    const long double beforeLast = product - product / static_cast<long double>(shape.front());
    if (beforeLast >= static_cast<long double>(count) || product > 2 * static_cast<long double>(count)) {
        return badInput(Text::tr("That shape is larger than the buffer, which has %1 elements.", countText(count)));
    }
    if (open) {
        shape[*open] = (count + elementsIn(shape) - 1) / elementsIn(shape);
    }
    return shape;
}

} // namespace ks::present
