#pragma once

#include "core/tensor/element.h"

#include <array>
#include <tuple>

namespace ks::runtime {

enum class ChannelOrder : std::uint8_t { R, A, Rg, Ra, Rgba, Bgra, Argb, Intensity, Luminance };
constexpr ChannelOrder lastOf(ChannelOrder /*tag*/)
{
    return ChannelOrder::Luminance;
}
constexpr auto channelOrderNames =
    std::to_array<std::string_view>({"R", "A", "RG", "RA", "RGBA", "BGRA", "ARGB", "INTENSITY", "LUMINANCE"});

enum class ChannelType : std::uint8_t { Snorm8, Snorm16, Unorm8, Unorm16, I8, I16, I32, U8, U16, U32, Half, Float };
constexpr ChannelType lastOf(ChannelType /*tag*/)
{
    return ChannelType::Float;
}
constexpr auto channelTypeNames =
    std::to_array<std::string_view>({"SNORM_INT8", "SNORM_INT16", "UNORM_INT8", "UNORM_INT16", "SIGNED_INT8",
        "SIGNED_INT16", "SIGNED_INT32", "UNSIGNED_INT8", "UNSIGNED_INT16", "UNSIGNED_INT32", "HALF_FLOAT", "FLOAT"});

struct ImageShape {
    ChannelOrder order = ChannelOrder::Rgba;
    ChannelType type = ChannelType::Float;
    std::uint64_t width = 0;
    /// 0 where the image has no such dimension.
    std::uint64_t height = 0;
    std::uint64_t depth = 0;

    std::uint64_t channels() const
    {
        return std::to_array<std::uint64_t>({1, 1, 2, 2, 4, 4, 4, 1, 1}).at(static_cast<std::size_t>(order));
    }

    /// How a channel is stored.
    tensor::ElementType element() const
    {
        using enum tensor::ElementType;
        return std::array{I8, I16, U8, U16, I8, I16, I32, U8, U16, U32, F16, F32}.at(static_cast<std::size_t>(type));
    }

    std::size_t rank() const
    {
        if (depth > 0) {
            return 3;
        }
        return height > 0 ? 2 : 1;
    }

    static auto fields(auto& self) { return std::tie(self.order, self.type, self.width, self.height, self.depth); }
    bool operator==(const ImageShape&) const = default;
};

enum class Addressing : std::uint8_t { None, ClampToEdge, Clamp, Repeat, MirroredRepeat };
constexpr Addressing lastOf(Addressing /*tag*/)
{
    return Addressing::MirroredRepeat;
}
constexpr auto addressingNames =
    std::to_array<std::string_view>({"NONE", "CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT"});

enum class Filter : std::uint8_t { Nearest, Linear };
constexpr Filter lastOf(Filter /*tag*/)
{
    return Filter::Linear;
}
constexpr auto filterNames = std::to_array<std::string_view>({"NEAREST", "LINEAR"});

struct Sampler {
    bool normalized = false;
    Addressing addressing = Addressing::ClampToEdge;
    Filter filter = Filter::Nearest;

    static auto fields(auto& self) { return std::tie(self.normalized, self.addressing, self.filter); }
};

} // namespace ks::runtime
