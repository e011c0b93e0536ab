#pragma once

#include "core/cache/matcher.h"
#include "core/cache/replay.h"

#include <unordered_set>

namespace ks {

/// Groups the misses of a replay by operator type and first differing field.
class CauseTally {
public:
    CauseTally(const Trace& trace, Matcher& matcher, const CacheModel& model);

    /// Returns the miss's cause, by an index that holds until `ranked`.
    std::uint32_t count(Cause::Kind kind, EventId request, EventId nearest, const std::vector<Outcome>& outcomes);
    /// Renumbers the outcomes to match.
    std::vector<Cause> ranked(std::vector<Outcome>& outcomes);

private:
    std::uint32_t causeFor(Cause::Kind kind, const Slot& slot, EventId request);
    std::uint32_t countDifferences(EventId request, EventId nearest);
    void widen(Cause& cause, EventId event) const;

    const Trace& m_trace;
    Matcher& m_matcher;
    const CacheModel& m_model;
    std::vector<Cause> m_causes;
    std::map<std::tuple<std::uint32_t, Cause::Kind, Slot>, std::uint32_t> m_indices;
    /// Cause and event of each compile that a cause has claimed besides its own.
    std::unordered_set<std::uint64_t> m_claimed;
};

} // namespace ks
