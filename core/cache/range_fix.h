#pragma once

#include "core/cache/trace.h"

namespace ks {

struct SuggestedRanges {
    /// One for each group of requests that differ only in dimensions, with the tightest ranges that serve them all.
    std::vector<Descriptor> entries;
    /// For each descriptor of the pool that is requested, its entry.
    std::vector<std::uint32_t> entryOf;
};

SuggestedRanges suggestRanges(const Trace& trace, RuleSet rules);

/// The request's other fields, with dimensions that cover those of both. Under exact rules, the request itself.
Descriptor coveringEntry(const Descriptor& entry, const Descriptor& request, RuleSet rules);

} // namespace ks
