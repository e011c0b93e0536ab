#pragma once

#include "core/runtime/protocol/journal.h"

namespace ks::runtime {

struct LaunchSize {
    WorkSize global;
    WorkSize local;
    WorkSize offset;
};

/// The rules for a kernel of a program with these sources, as one. Nothing if there is none.
std::optional<SizeRule> ruleFor(
    const std::vector<SizeRule>& rules, const std::string& kernel, const std::vector<std::uint64_t>& sources);
/// A division with a remainder is an error, as it would leave a part of the work undone.
Result<LaunchSize> applyRule(const SizeRule& rule, const LaunchSize& own);

} // namespace ks::runtime
