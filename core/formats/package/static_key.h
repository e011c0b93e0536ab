#pragma once

#include "core/formats/package/simplified_key.h"

namespace ks {

/// What keeps a binary of a per-operator index from serving the call, by GE's second step: generalised tensors, then
/// attributes, mode and determinism.
std::vector<Difference> staticDifferences(const PrebuiltBinary& binary, const PackageCall& call);

/// The digest under which the index lists the binary for this mode, and so that of any call which it serves.
std::string staticKeyOf(const PrebuiltBinary& binary, std::size_t mode);

} // namespace ks
