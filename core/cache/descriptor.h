#pragma once

#include "core/cache/value.h"
#include "core/tensor/tensor_desc.h"

#include <map>

namespace ks {

using Attributes = std::map<std::string, Value>;

/// An operator call as a compile cache sees it.
struct Descriptor {
    std::string opType;
    std::vector<TensorDesc> tensors; ///< the inputs
    std::vector<TensorDesc> outputs;
    Attributes attributes;
    std::vector<std::uint64_t> scopeId;
    std::vector<std::string> binaries; ///< bytes; an empty one is GE's null binary

    bool operator==(const Descriptor&) const = default;
};

/// A descriptor with where it came from.
struct Entry {
    Descriptor descriptor;
    std::string name; ///< the operator or kernel, where the source names one
    Place source;
};

} // namespace ks
