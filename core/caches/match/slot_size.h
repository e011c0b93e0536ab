#pragma once

#include "core/caches/match/rules.h"

namespace ks::caches {

/// The size in a slot: a dimension, or an attribute that is a whole number.
std::optional<std::int64_t> sizeAt(
    const DescriptorPool& pool, DescriptorId descriptor, const Slot& slot, RuleSet rules);

} // namespace ks::caches
