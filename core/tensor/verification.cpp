#include "core/tensor/verification.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

namespace ks::tensor {
namespace {

/// The distance from 1 to the next value of a float type.
double epsilonOf(ElementType type)
{
    switch (type) {
    case ElementType::F16: return 0x1p-10;
    case ElementType::BF16: return 0x1p-7;
    case ElementType::F32: return std::numeric_limits<float>::epsilon();
    default: return std::numeric_limits<double>::epsilon();
    }
}

/// Calls `visit` with the position of each element, its bytes, and those wanted.
template <class Visit>
void forEachElement(const ValuesInPieces& values, Visit visit)
{
    const std::size_t size = sizeOf(values.type);
    const std::size_t wantSize = sizeOf(values.wantType);
    std::uint64_t position = 0;
    values.read([&](std::string_view got, std::string_view want) {
        const std::size_t count = std::min(got.size() / size, want.size() / wantSize);
        for (std::size_t index = 0; index < count; ++index) {
            visit(position++, &got[index * size], &want[index * wantSize]);
        }
    });
}

/// Of the wanted values that are finite and not zero. Unlike the largest, it ignores outliers. Past a million, it is
/// that of a sample.
double medianMagnitude(const ValuesInPieces& values)
{
    // An odd step does not fall on one column of rows whose length is a power of two.
    const std::uint64_t step = (values.count >> 20U) | 1U;
    std::vector<double> magnitudes;
    std::uint64_t seen = 0;
    forEachElement(values, [&](std::uint64_t /*position*/, const char* /*got*/, const char* want) {
        const Number value = loadElement(values.wantType, want);
        if (std::isfinite(value) && value != 0 && seen++ % step == 0) {
            magnitudes.push_back(static_cast<double>(std::abs(value)));
        }
    });
    if (magnitudes.empty()) {
        return 0;
    }
    const auto middle = magnitudes.begin() + static_cast<std::ptrdiff_t>((magnitudes.size() - 1) / 2);
    std::ranges::nth_element(magnitudes, middle);
    return *middle;
}

/// A sum near zero keeps the error of its terms, so each error is measured in units of
/// epsilon * max(|want|, median |want|). A right float sum of 16,384 terms is off by up to 64 of them, and one that has
/// lost a term by 430 or more. Every element that is not finite must have passed already.
std::optional<Tolerance> toleranceForRounding(const ValuesInPieces& values)
{
    const double mostUnits = sizeOf(values.type) == 2 ? 4 : 256;
    const double median = medianMagnitude(values);
    double worst = 0;
    std::size_t lost = 0;
    forEachElement(values, [&](std::uint64_t /*position*/, const char* got, const char* want) {
        const Number wanted = loadElement(values.wantType, want);
        const Number error = std::abs(loadElement(values.type, got) - wanted);
        if (!std::isfinite(wanted) || error == 0) {
            return;
        }
        worst = std::max(worst, static_cast<double>(error / std::max<Number>(std::abs(wanted), median)));
        if (wanted != 0 && 2 * error > std::abs(wanted)) {
            ++lost;
        }
    });
    if (worst > mostUnits * epsilonOf(values.type)) {
        return std::nullopt;
    }
    // Few sums come that near to zero. Many lost values mean that huge ones, such as a mask's, have set the median.
    if (lost > 2 && 20 * lost > values.count) {
        return std::nullopt;
    }
    return Tolerance{.absolute = 2 * worst * median, .relative = 2 * worst};
}

} // namespace

Tolerance defaultTolerance(ElementType type)
{
    switch (type) {
    case ElementType::F16: return {1e-5, 1e-3};
    case ElementType::BF16: return {1e-5, 1.6e-2};
    case ElementType::F32: return {1e-5, 1.3e-6};
    case ElementType::F64: return {1e-7, 1e-7};
    default: return {};
    }
}

bool canBeReference(ElementType reference, ElementType type)
{
    return reference == type || (isFloat(reference) && isFloat(type) && sizeOf(reference) > sizeOf(type));
}

bool elementPasses(ElementType type, const char* got, const char* want, Tolerance tolerance)
{
    return elementPasses(type, got, type, want, tolerance);
}

bool elementPasses(ElementType type, const char* got, ElementType wantType, const char* want, Tolerance tolerance)
{
    if (type == wantType && std::memcmp(got, want, sizeOf(type)) == 0) {
        return true;
    }
    const Number wanted = loadElement(wantType, want);
    if (!std::isfinite(wanted)) {
        return type != wantType && elementBytes(type, wanted) == std::string_view(got, sizeOf(type));
    }
    return std::abs(loadElement(type, got) - wanted) <= tolerance.absolute + tolerance.relative * std::abs(wanted);
}

Mismatches findMismatches(ElementType type, std::string_view got, std::string_view want, Tolerance tolerance)
{
    return findMismatches(type, got, type, want, tolerance);
}

Mismatches findMismatches(
    ElementType type, std::string_view got, ElementType wantType, std::string_view want, Tolerance tolerance)
{
    return findMismatches({.type = type,
                              .wantType = wantType,
                              .count = std::min(got.size() / sizeOf(type), want.size() / sizeOf(wantType)),
                              .read = [&](const ValuesInPieces::Take& take) { take(got, want); }},
        tolerance);
}

Mismatches findMismatches(const ValuesInPieces& values, Tolerance tolerance)
{
    const ElementType type = values.type;
    const ElementType wantType = values.wantType;
    Mismatches mismatches;
    forEachElement(values, [&](std::uint64_t position, const char* got, const char* want) {
        if (elementPasses(type, got, wantType, want, tolerance)) {
            return;
        }
        if (mismatches.count++ == 0) {
            mismatches.firstIndex = position;
            mismatches.firstGot = elementText(type, got);
            mismatches.firstWanted = elementText(wantType, want);
        }
        const auto error = static_cast<double>(std::abs(loadElement(type, got) - loadElement(wantType, want)));
        mismatches.worstError =
            std::isnan(error) ? std::numeric_limits<double>::infinity() : std::max(mismatches.worstError, error);
    });
    if (mismatches.count > 0 && isFloat(type) && std::isfinite(mismatches.worstError)) {
        mismatches.toleranceNeeded = toleranceForRounding(values);
    }
    return mismatches;
}

} // namespace ks::tensor
