#pragma once

#include "core/base/bytes.h"

namespace ks::runtime {

// The capture layer must save the very headers that a launch of its capture will look for.

constexpr std::uint64_t maxSourceBytes = 64U << 20U;
constexpr std::size_t maxHeaders = 4096;

struct IncludedName {
    std::string_view name;
    /// In the text, with its quotes or brackets.
    ByteRange spelled;
};

/// The files that `#include` and `__has_include` name, in order. Those of inactive lines and comments too, as an edit
/// or a tuning may switch them on.
std::vector<IncludedName> includedNamesIn(std::string_view text);

} // namespace ks::runtime
