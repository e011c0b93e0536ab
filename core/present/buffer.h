#pragma once

#include "core/present/heat_map.h"
#include "core/present/table.h"

namespace ks::present {

/// Numbers in memory, beside what was expected of them. It owns what it reads.
struct Buffer {
    std::string name;
    /// Outermost first. An image's channels are its last dimension.
    std::vector<std::uint64_t> shape;
    /// Fewer than the shape holds, if only the start was read.
    std::size_t count = 0;
    /// Of an image: its channels' letters in memory, such as "BGRA".
    std::string channels;
    /// The value of a full channel, where the type implies one: 255 for bytes.
    std::optional<double> white;
    std::function<long double(std::size_t index)> value;
    std::function<Cell(std::size_t index)> cell;
    /// Both are null unless some element is wrong.
    std::function<bool(std::size_t index)> isWrong;
    std::function<Cell(std::size_t index)> expected;

    /// "out[2,5]".
    std::string nameOf(std::uint64_t index) const;
};

enum class BufferMode : std::uint8_t { Picture, HeatMap, Errors, Values };

/// How the user looks at a buffer.
struct BufferChoice {
    BufferMode mode = BufferMode::HeatMap;
    std::vector<std::uint64_t> shape;
    std::uint64_t slice = 0;
    /// Without one, a picture is in colour, and the other modes show every channel.
    std::optional<std::uint64_t> channel;
};

/// A shape as slices of rows of pixels. A last dimension of 2 to 4 is taken for channels if there are three dimensions
/// or more; failing that, a third last of 3 or 4 is taken for planes of channels.
struct BufferGeometry {
    std::uint64_t slices = 1;
    std::uint64_t height = 1;
    std::uint64_t width = 1;
    std::uint64_t channels = 1;
    bool planar = false;

    static BufferGeometry of(const std::vector<std::uint64_t>& shape);
    std::uint64_t indexOf(std::uint64_t slice, std::uint64_t y, std::uint64_t x, std::uint64_t channel) const;
};

/// An image as a picture, and anything else as a heat map. A flat buffer is folded into a square.
BufferChoice defaultChoice(const Buffer& buffer);
/// "64,64,4" or "64 x 64 x 4". One dimension may be -1, for what is left.
Result<std::vector<std::uint64_t>> parseBufferShape(const std::string& text, const Buffer& buffer);

} // namespace ks::present
