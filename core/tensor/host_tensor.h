#pragma once

#include "core/base/result.h"
#include "core/tensor/element.h"

namespace ks {

/// Values in host memory, outermost dimension first.
struct HostTensor {
    ElementType type = ElementType::F32;
    std::vector<std::uint64_t> shape;
    std::string bytes;

    std::uint64_t count() const { return bytes.size() / sizeOf(type); }
    const char* element(std::uint64_t index) const { return bytes.data() + index * sizeOf(type); }
};

/// Reads NumPy's format, in either byte order and either axis order. NumPy has no bfloat16: such values travel
/// as two raw bytes ("V2").
Result<HostTensor> parseNpy(std::string_view file);
/// What precedes the tensor's bytes in its .npy file.
std::string npyHeader(const HostTensor& tensor);

} // namespace ks
