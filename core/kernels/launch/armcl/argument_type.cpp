#include "core/kernels/launch/armcl/argument_type.h"

#include <algorithm>

namespace ks::kernels::armcl {
namespace {

using Kind = Part::Kind;
using Parts = std::vector<Part>;

constexpr std::string_view axisLetters = "xyzwv";
constexpr const char* offsetSuffix = "_offset_first_element_in_bytes";

Part stride(std::size_t axis)
{
    return {Kind::Stride, axis, std::string("_stride_") + axisLetters[axis]};
}

Parts followedBy(Parts parts, const Parts& more)
{
    parts.insert(parts.end(), more.begin(), more.end());
    return parts;
}

Parts windowed(std::size_t rank)
{
    Parts parts{{.kind = Kind::Pointer, .suffix = "_ptr"}};
    for (std::size_t axis = 0; axis < rank; ++axis) {
        parts.push_back(stride(axis));
        parts.push_back({Kind::Step, axis, std::string("_step_") + axisLetters[axis]});
    }
    return followedBy(parts, {{.kind = Kind::WindowOffset, .suffix = offsetSuffix}});
}

Parts sized(std::string_view sizeLetters)
{
    Parts parts{{.kind = Kind::Pointer, .suffix = "_ptr"}};
    for (std::size_t axis = 1; axis < sizeLetters.size(); ++axis) {
        parts.push_back(stride(axis));
    }
    for (std::size_t axis = 0; axis < sizeLetters.size(); ++axis) {
        parts.push_back({Kind::Size, axis, std::string("_") + sizeLetters[axis]});
    }
    return followedBy(parts, {{.kind = Kind::BaseOffset, .suffix = offsetSuffix}});
}

} // namespace

std::vector<Part> partsOf(ArgumentType type)
{
    const Part image{.kind = Kind::Image, .suffix = "_img"};
    switch (type) {
    case ArgumentType::Vector: return windowed(1);
    case ArgumentType::Image: return windowed(2);
    case ArgumentType::ImageReinterpretAs3D:
        return followedBy(windowed(2), {{.kind = Kind::CrossPlanePad, .suffix = "_cross_plane_pad"}});
    case ArgumentType::Image3D: return followedBy(windowed(2), {stride(2)});
    case ArgumentType::ImageExport: return {image};
    case ArgumentType::Image3DExport: return {image, stride(2)};
    case ArgumentType::Tensor3D: return windowed(3);
    case ArgumentType::Tensor4D: return windowed(4);
    case ArgumentType::Tensor5D: return windowed(5);
    case ArgumentType::Sized3DBuffer: return sized("whn");
    case ArgumentType::Sized4DBuffer: return sized("cwhn");
    case ArgumentType::Sized4DImage: break;
    }
    return followedBy({image}, sized("cwhn"));
}

bool hasPart(ArgumentType type, Part::Kind kind)
{
    return std::ranges::count(partsOf(type), kind, &Part::kind) > 0;
}

} // namespace ks::kernels::armcl
