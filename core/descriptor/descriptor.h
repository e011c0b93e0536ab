#pragma once

#include "core/descriptor/value.h"
#include "core/tensor/tensor_desc.h"

#include <map>

namespace ks::descriptor {

using Attributes = std::map<std::string, Value>;

/// What a descriptor's source does not say. Such a field is never a reason for a miss.
struct Unrecorded {
    /// Where a log's line ends before the call does.
    enum class Cut : std::uint8_t { Nowhere, InInputs, InOutputs, InAttributes };

    bool attributes = false;
    /// The binaries and the scope.
    bool constants = false;
    /// The origin fields only copy the stored ones.
    bool origins = false;
    /// Absent optional inputs are left out of the list.
    bool absentInputs = false;
    /// Attributes were printed without their types, and floats with six digits.
    bool attributeTypes = false;
    Cut cut = Cut::Nowhere;

    bool isCut() const { return cut != Cut::Nowhere; }
    auto operator<=>(const Unrecorded&) const = default;
};

/// What only AscendCL's rules see of a singleop file or a model.
struct AscendClDetails {
    /// The places of the absent optional inputs, which `tensors` leaves out.
    std::vector<std::uint32_t> absentInputs;
    /// By their places, counting the absent ones.
    std::vector<std::uint32_t> constantInputs;
    /// atc records no storage format, so AscendCL takes the stored format and shape for the tensor's own.
    bool withoutStorageFormat = false;

    bool operator==(const AscendClDetails&) const = default;
};

/// An operator call as a compile cache sees it.
struct Descriptor {
    std::string opType;
    std::vector<tensor::TensorDesc> tensors; ///< the inputs
    std::vector<tensor::TensorDesc> outputs;
    Attributes attributes;
    std::vector<std::uint64_t> scopeId;
    std::vector<std::string> binaries; ///< bytes; an empty one is GE's null binary
    Unrecorded unrecorded;
    AscendClDetails ascendCl;

    /// The call alone, whatever its source.
    bool operator==(const Descriptor& other) const
    {
        return std::tie(opType, tensors, outputs, attributes, scopeId, binaries)
            == std::tie(other.opType, other.tensors, other.outputs, other.attributes, other.scopeId, other.binaries);
    }
};

/// What a cache holds, and what it is asked for.
struct DescriptorPair {
    Descriptor entry;
    Descriptor request;
};

/// A descriptor with where it came from.
struct Entry {
    Descriptor descriptor;
    std::string name; ///< the operator or kernel, where the source names one
    SourceLocation source;
};

} // namespace ks::descriptor
