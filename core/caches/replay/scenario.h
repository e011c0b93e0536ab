#pragma once

#include "core/caches/fixes/padding/padding.h"
#include "core/caches/replay/cache_group.h"

namespace ks::caches {

/// A trace and the caches to replay it through, once the user's options have been applied to both.
struct Scenario {
    /// With any what-if applied.
    std::shared_ptr<const Trace> trace;
    ExplainOptions options;
    CacheModel model;
    std::vector<CacheGroup> groups;
    /// Of the trace as it was recorded.
    std::vector<IndependentSize> sizes;
    /// Whether a figure about padding rests on no model of the program.
    bool padsRoughly = false;
    /// What the padding that the options ask for adds.
    std::optional<ExtraWork> extraWork;
    /// About options that do not apply to this source.
    Problems warnings;
};

/// `sizes` and `padsRoughly` are filled only if the options ask for padding.
Result<Scenario> setUpScenario(std::shared_ptr<const Trace> trace, const ExplainOptions& options, const Task& task);

/// For each event of the group's caches, the smallest LRU capacity at which it hits.
Result<std::vector<std::uint32_t>> reuseDistancesIn(
    const Scenario& scenario, const CacheGroup& group, const Task& task);

/// Of the suggested entries, those that the trace's program could be given. For a CANN log, atc must compile them.
std::vector<descriptor::Entry> loadableEntries(
    const std::vector<descriptor::Descriptor>& suggested, const Trace& trace, RuleSet rules);

} // namespace ks::caches
