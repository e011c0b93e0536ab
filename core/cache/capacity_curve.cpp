#include "core/cache/capacity_curve.h"

#include <bit>

namespace ks {
namespace {

/// Marks the latest use of each entry: one bit an event, under a Fenwick tree of whole words, which stays in the
/// processor's cache.
class LatestUses {
public:
    explicit LatestUses(std::size_t events)
        : m_bits(events / 64 + 1)
        , m_tree(m_bits.size() + 1)
    {
    }

    void flip(EventId event)
    {
        const std::uint64_t bit = std::uint64_t{1} << (event % 64);
        const int change = ((m_bits[event / 64] ^= bit) & bit) != 0 ? 1 : -1;
        m_total += change;
        for (std::size_t node = event / 64 + 1; node < m_tree.size(); node += node & (~node + 1)) {
            m_tree[node] += change;
        }
    }

    std::uint64_t countFrom(EventId event) const
    {
        std::int64_t before = std::popcount(m_bits[event / 64] & ((std::uint64_t{1} << (event % 64)) - 1));
        for (std::size_t node = event / 64; node > 0; node &= node - 1) {
            before += m_tree[node];
        }
        return static_cast<std::uint64_t>(m_total - before);
    }

private:
    std::vector<std::uint64_t> m_bits;
    std::vector<std::int32_t> m_tree;
    std::int64_t m_total = 0;
};

} // namespace

const CapacityCurve::Step& CapacityCurve::at(std::uint64_t capacity) const
{
    return *std::prev(std::ranges::upper_bound(steps, capacity, {}, &Step::capacity));
}

CapacityCurve capacityCurve(const Trace& trace, const Replay& unlimited, RuleSet rules)
{
    constexpr EventId pinned = none - 1;
    LatestUses uses(trace.events.size());
    std::vector<EventId> lastUse(trace.pool.size(), none);
    std::uint64_t pinnedCount = 0;
    // By capacity: the requests that hit from there on, and the time that they would otherwise lose.
    std::vector<std::pair<std::uint64_t, double>> gains(trace.pool.size() + 2);
    double allMs = 0;
    for (EventId id = 0; id < trace.events.size(); ++id) {
        const Event& event = trace.events[id];
        const bool request = event.kind == Event::Kind::Request;
        allMs += request ? event.missMs : 0;
        if (unlimited.touched[id] == none) {
            continue;
        }
        EventId& last = lastUse[unlimited.touched[id]];
        if (request && last != none && unlimited.served[id]) {
            auto& gain = gains[last == pinned ? 0 : uses.countFrom(last) + pinnedCount];
            gain = {gain.first + 1, gain.second + event.missMs};
        }
        if (last == pinned) {
            continue;
        }
        if (last != none) {
            uses.flip(last);
        }
        if (event.kind == Event::Kind::Entry && rules == RuleSet::Acl && !event.compiles) {
            last = pinned;
            ++pinnedCount;
        } else {
            uses.flip(last = id);
        }
    }

    CapacityCurve curve;
    CapacityCurve::Step step{0, 0, allMs};
    for (const auto& [hits, savedMs] : gains) {
        step.hits += hits;
        step.lostMs -= savedMs;
        if (hits > 0 || step.capacity == 0) {
            curve.steps.push_back(step);
        }
        ++step.capacity;
    }
    return curve;
}

} // namespace ks
