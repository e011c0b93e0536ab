#pragma once

#include "core/caches/replay/trace.h"

namespace ks::caches {

struct SuggestedRanges {
    /// One for each group of requests that differ only in dimensions, with the tightest ranges that serve them all.
    std::vector<descriptor::Descriptor> entries;
    /// For each descriptor of the pool that is requested, its entry.
    std::vector<std::uint32_t> entryOf;
};

SuggestedRanges suggestRanges(const Trace& trace, RuleSet rules);

/// The request's other fields, with dimensions that cover those of both. Under exact rules, the request itself.
descriptor::Descriptor coveringEntry(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules);

} // namespace ks::caches
