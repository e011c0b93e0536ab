#include "core/tensor/verification.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace ks {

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

bool elementPasses(ElementType type, const char* got, const char* want, Tolerance tolerance)
{
    if (std::memcmp(got, want, sizeOf(type)) == 0) {
        return true;
    }
    const Number wanted = loadElement(type, want);
    return std::isfinite(wanted)
        && std::abs(loadElement(type, got) - wanted) <= tolerance.absolute + tolerance.relative * std::abs(wanted);
}

Mismatches findMismatches(ElementType type, std::string_view got, std::string_view want, Tolerance tolerance)
{
    Mismatches mismatches;
    const std::size_t size = sizeOf(type);
    for (std::size_t at = 0; at + size <= std::min(got.size(), want.size()); at += size) {
        if (elementPasses(type, &got[at], &want[at], tolerance)) {
            continue;
        }
        if (mismatches.count++ == 0) {
            mismatches.firstIndex = at / size;
            mismatches.firstGot = elementText(type, &got[at]);
            mismatches.firstWanted = elementText(type, &want[at]);
        }
        const auto error = static_cast<double>(std::abs(loadElement(type, &got[at]) - loadElement(type, &want[at])));
        mismatches.worstError =
            std::isnan(error) ? std::numeric_limits<double>::infinity() : std::max(mismatches.worstError, error);
    }
    return mismatches;
}

} // namespace ks
