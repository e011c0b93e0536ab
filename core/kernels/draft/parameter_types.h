#pragma once

#include "core/kernels/draft/kernel_reading.h"
#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

class DeviceSession;

struct StructField {
    /// "size.x" in a nested struct, and "weights[2]" in an array.
    std::string name;
    VectorType type;
};

/// What a parameter is, or what it points to.
struct ParameterType {
    std::uint64_t bytes = 0;
    std::optional<VectorType> builtIn;
    /// Of a struct whose size is just what its fields give.
    std::vector<StructField> fields;
};

/// One for each parameter. A driver names a typedef without saying what it is, so a probe asks the compiler.
std::vector<ParameterType> parameterTypesOf(const runtime::KernelInfo& kernel, const KernelReading& reading,
    const AssembledProgram& program, DeviceSession& session);

} // namespace ks::kernels
