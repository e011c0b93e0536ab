#pragma once

#include "core/base/result.h"
#include "core/tensor/element.h"

namespace ks::tensor {

/// Values in host memory, outermost dimension first.
struct HostTensor {
    ElementType type = ElementType::F32;
    std::vector<std::uint64_t> shape;
    std::string bytes;

    std::uint64_t count() const { return bytes.size() / sizeOf(type); }
    const char* element(std::uint64_t index) const { return bytes.data() + index * sizeOf(type); }
};

constexpr std::string_view npyMagic = "\x93NUMPY";

/// Reads NumPy's format, in either byte order and either axis order. NumPy has no bfloat16: such values travel
/// as two raw bytes ("V2").
Result<HostTensor> parseNpy(std::string_view file);
/// What precedes the tensor's bytes in its .npy file.
std::string npyHeader(const HostTensor& tensor);

/// NumPy makes f64 and i64 unless it is told otherwise, so a file of either may be meant for any buffer.
bool isNumpyDefault(ElementType type);
/// Floats are rounded to nearest. Fails on a value that the type cannot hold.
Result<HostTensor> convertedTo(ElementType type, const HostTensor& tensor);

} // namespace ks::tensor
