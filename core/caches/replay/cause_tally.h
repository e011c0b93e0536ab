#pragma once

#include "core/caches/match/matcher.h"
#include "core/caches/replay/replay.h"

namespace ks::caches {

/// Groups the misses of a replay by operator type and first differing field.
class CauseTally {
public:
    struct Miss {
        Cause::Kind kind = Cause::Kind::FirstUse;
        EventId request = 0;
        /// The event that made the nearest entry, or `none`.
        EventId nearest = none;
        bool compiled = false;
        present::Evidence evidence = present::Evidence::Simulated;
    };

    CauseTally(const Trace& trace, Matcher& matcher, RuleSet rules);

    /// Returns the miss's cause, by an index that holds until `ranked`.
    std::uint32_t count(const Miss& miss);
    /// Renumbers the outcomes to match.
    std::vector<Cause> ranked(std::vector<Outcome>& outcomes);

private:
    std::uint32_t causeFor(Cause::Kind kind, const Slot& slot, EventId request);
    std::uint32_t countDifferences(EventId request, EventId nearest);
    void widen(Cause& cause, EventId event) const;

    const Trace& m_trace;
    Matcher& m_matcher;
    RuleSet m_rules;
    std::vector<Cause> m_causes;
    std::map<std::tuple<std::uint32_t, Cause::Kind, Slot>, std::uint32_t> m_indices;
};

} // namespace ks::caches
