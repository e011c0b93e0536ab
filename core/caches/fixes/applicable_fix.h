#pragma once

#include "core/base/text.h"

#include <map>
#include <optional>

namespace ks::caches {

/// Any source's fix, as far as it can be pasted or applied to a program.
struct ApplicableFix {
    Text text;
    /// Lines of the program's language.
    std::vector<std::string> edit;
    std::map<std::string, std::string> environment;
    /// The misses that would remain, where the source tells.
    std::optional<std::uint64_t> missesAfter;
    bool isLowerBound = false;
};

} // namespace ks::caches
