#include "core/profiles/faults/fault.h"

#include "core/base/strings.h"
#include <algorithm>

namespace ks::profiles {

CoreErrors Fault::errors() const
{
    CoreErrors all;
    for (const FaultedCore& core : cores) {
        all |= core.errors;
    }
    return all;
}

std::string Fault::message() const
{
    constexpr std::size_t mostTexts = 8;
    std::vector<std::string_view> texts;
    for (const FaultedCore& core : cores) {
        if (!core.message.empty() && texts.size() < mostTexts && std::ranges::count(texts, core.message) == 0) {
            texts.push_back(core.message);
        }
    }
    return texts.empty() ? taskMessage : joined(texts, " ");
}

} // namespace ks::profiles
