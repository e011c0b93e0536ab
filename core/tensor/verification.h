#pragma once

#include "core/tensor/element.h"

namespace ks {

struct Tolerance {
    double absolute = 0;
    double relative = 0;

    bool operator==(const Tolerance&) const = default;
};

/// PyTorch's defaults; zero for integers.
Tolerance defaultTolerance(ElementType type);

/// Equal bits always pass. Otherwise NaN fails, infinities must be equal, and |got - want| <= atol + rtol * |want|.
bool elementPasses(ElementType type, const char* got, const char* want, Tolerance tolerance);

struct Mismatches {
    std::uint64_t count = 0;
    std::uint64_t firstIndex = 0;
    std::string firstGot;
    std::string firstWanted;
    double worstError = 0; ///< infinite where a value is not finite
};

Mismatches findMismatches(ElementType type, std::string_view got, std::string_view want, Tolerance tolerance);

} // namespace ks
