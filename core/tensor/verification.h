#pragma once

#include "core/tensor/element.h"

#include <functional>
#include <tuple>

namespace ks::tensor {

struct Tolerance {
    double absolute = 0;
    double relative = 0;

    static auto fields(auto& self) { return std::tie(self.absolute, self.relative); }
    bool operator==(const Tolerance&) const = default;
};

/// PyTorch's defaults; zero for integers.
Tolerance defaultTolerance(ElementType type);

/// Equal bits always pass. Otherwise NaN fails, infinities must be equal, and |got - want| <= atol + rtol * |want|.
bool elementPasses(ElementType type, const char* got, const char* want, Tolerance tolerance);

/// Whether values of the type `reference` can be expected of a buffer of `type`: the same, or a wider float.
bool canBeReference(ElementType reference, ElementType type);
/// The same test against a value of such a type, which is not rounded first.
bool elementPasses(ElementType type, const char* got, ElementType wantType, const char* want, Tolerance tolerance);

struct Mismatches {
    std::uint64_t count = 0;
    std::uint64_t firstIndex = 0;
    std::string firstGot;
    std::string firstWanted;
    double worstError = 0; ///< infinite where a value is not finite
    /// One that every element passes, if all errors are of the size of rounding.
    std::optional<Tolerance> toleranceNeeded;
};

Mismatches findMismatches(ElementType type, std::string_view got, std::string_view want, Tolerance tolerance);
Mismatches findMismatches(
    ElementType type, std::string_view got, ElementType wantType, std::string_view want, Tolerance tolerance);

/// Values that are too large to hold twice. `read` hands them over in order, beside those wanted, as often as it is
/// called.
struct ValuesInPieces {
    using Take = std::function<void(std::string_view got, std::string_view want)>;

    ElementType type = ElementType::F32;
    ElementType wantType = ElementType::F32;
    std::uint64_t count = 0;
    std::function<void(const Take&)> read;
};
Mismatches findMismatches(const ValuesInPieces& values, Tolerance tolerance);

} // namespace ks::tensor
