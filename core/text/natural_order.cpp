#include "core/text/natural_order.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::text {

bool naturallyBefore(std::string_view first, std::string_view second)
{
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
    const std::string_view start = first.substr(0, shared);
    const std::string_view sharedDigits = start.substr(start.find_last_not_of("0123456789") + 1);
    first.remove_prefix(shared);
    second.remove_prefix(shared);
    const std::size_t firstDigits = leadingDigits(first).size();
    const std::size_t secondDigits = leadingDigits(second).size();

    const bool bothStartWholeNumbers =
        firstDigits > 0 && secondDigits > 0 && !first.starts_with('0') && !second.starts_with('0');
    const bool areWhole = sharedDigits.empty() ? bothStartWholeNumbers : !sharedDigits.starts_with('0');
    if (areWhole && firstDigits != secondDigits) {
        return firstDigits < secondDigits;
    }
    // "00" and "01" come before "0".
    const bool shareOnlyZeros = !sharedDigits.empty() && sharedDigits.find_first_not_of('0') == std::string_view::npos;
    if (shareOnlyZeros && (firstDigits == 0) != (secondDigits == 0)) {
        return firstDigits > 0;
    }
    return first < second;
}

} // namespace ks::text
