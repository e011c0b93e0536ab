#pragma once

#include "core/artifacts/package/simplified_key.h"

namespace ks::caches {

/// What keeps a binary of a per-operator index from serving the call, by GE's second step: generalised tensors, then
/// attributes, mode and determinism.
std::vector<descriptor::Difference> staticDifferences(
    const artifacts::PrebuiltBinary& binary, const artifacts::PackageCall& call);

/// The digest under which the index lists the binary for this mode, and so that of any call which it serves.
std::string staticKeyOf(const artifacts::PrebuiltBinary& binary, std::size_t mode);

} // namespace ks::caches
