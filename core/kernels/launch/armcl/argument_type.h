#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace ks::kernels::armcl {

/// How a tensor is handed to a kernel.
enum class ArgumentType : std::uint8_t {
    Vector,
    Image,
    ImageReinterpretAs3D,
    Image3D,
    ImageExport,
    Image3DExport,
    Tensor3D,
    Tensor4D,
    Tensor5D,
    Sized3DBuffer,
    Sized4DBuffer,
    Sized4DImage,
};

constexpr auto argumentTypeNames = std::to_array<std::string_view>({"Vector", "Image", "Image_Reinterpret_As_3D",
    "Image_3D", "Image_Export_To_ClImage2D", "Image_3D_Export_To_ClImage2D", "Tensor_3D", "Tensor_4D", "Tensor_5D",
    "Tensor_3D_t_Buffer", "Tensor_4D_t_Buffer", "Tensor_4D_t_Image"});

/// One of the kernel parameters that a tensor takes.
struct Part {
    enum class Kind : std::uint8_t { Pointer, Image, Stride, Step, Size, WindowOffset, BaseOffset, CrossPlanePad };

    Kind kind = Kind::Pointer;
    std::size_t axis = 0;
    /// What the library's macros add to the tensor's name.
    std::string suffix;
};

/// In the kernel's order.
std::vector<Part> partsOf(ArgumentType type);
bool hasPart(ArgumentType type, Part::Kind kind);

} // namespace ks::kernels::armcl
