#pragma once

#include "core/tensor/element.h"

namespace ks::tensor {

/// Whether values are too uniform to show a wrong index or skipped work: there are at least 16, and 90% of them are
/// equal, or they are floats of at most two values.
bool isDegenerate(ElementType type, std::string_view values);

/// As many random floats in [0.5, 1.5), times the largest finite magnitude among `values`, or 1. They are positive so
/// that roots, logarithms and divisions stay finite; a little noise would hide under the absolute tolerance.
std::string perturbedValues(ElementType type, std::string_view values, std::uint64_t seed);

} // namespace ks::tensor
