// Mattson's stack algorithm. A request's reuse distance is the number of distinct entries used since its own entry was,
// and an LRU serves the request exactly if its capacity reaches that distance. So one pass over the trace gives the
// hits at every capacity. The distinct entries are counted by keeping one mark at the latest use of each.

#include "core/caches/replay/capacity_curve.h"

#include <bit>

namespace ks::caches {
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

std::vector<std::uint32_t> reuseDistances(const Trace& trace, const Replay& unlimited, RuleSet rules)
{
    constexpr std::uint32_t pinned = none - 1;
    std::vector<std::uint32_t> distances(trace.events.size(), none);
    // By entry: the position of its last use among the events of the current cache.
    std::vector<std::uint32_t> lastUse(trace.pool.size(), none);
    for (const CacheEvents& cache : eventsByCache(trace)) {
        LatestUses uses(cache.events.size());
        std::uint32_t pinnedCount = 0;
        for (std::uint32_t position = 0; position < cache.events.size(); ++position) {
            const EventId id = cache.events[position];
            if (unlimited.touched[id] == none) {
                continue;
            }
            std::uint32_t& last = lastUse[unlimited.touched[id]];
            if (last != none && unlimited.served[id]) {
                distances[id] = last == pinned ? 0 : static_cast<std::uint32_t>(uses.countFrom(last)) + pinnedCount;
            }
            if (last == pinned) {
                continue;
            }
            if (last != none) {
                uses.flip(last);
            }
            if (isPinned(trace.events[id], rules)) {
                last = pinned;
                ++pinnedCount;
            } else {
                last = position;
                uses.flip(position);
            }
        }
        for (const EventId id : cache.events) {
            if (unlimited.touched[id] != none) {
                lastUse[unlimited.touched[id]] = none;
            }
        }
    }
    return distances;
}

CapacityCurve capacityCurve(
    const Trace& trace, std::span<const EventId> requests, const std::vector<std::uint32_t>& distances)
{
    // By capacity: the requests that hit from there on, and the time that they would otherwise lose.
    std::vector<std::pair<std::uint64_t, double>> gains(trace.pool.size() + 2);
    CapacityCurve::Step step;
    for (const EventId id : requests) {
        step.lostMs += trace.events[id].missMs;
        if (distances[id] != none) {
            ++gains[distances[id]].first;
            gains[distances[id]].second += trace.events[id].missMs;
        }
    }
    std::vector<CapacityCurve::Step> steps;
    for (const auto& [hits, savedMs] : gains) {
        step.hits += hits;
        step.lostMs -= savedMs;
        if (hits > 0 || step.capacity == 0) {
            steps.push_back(step);
        }
        ++step.capacity;
    }
    return {steps};
}

std::uint64_t CapacityRange::likeliest() const
{
    if (!greatest) {
        return std::bit_ceil(least);
    }
    return std::bit_floor(*greatest) >= least ? std::bit_floor(*greatest) : *greatest;
}

// Every hit needs a capacity of at least its reuse distance, and every miss beyond the farthest hit is then an
// eviction. Misses nearer than that have another cause, and more than a few of them mean that no LRU fits.
std::optional<CapacityRange> inferCapacity(const Trace& trace, std::span<const EventId> requests,
    const std::vector<std::uint32_t>& distances, std::uint64_t assumed)
{
    constexpr std::uint64_t leastEvidence = 3;
    CapacityRange range;
    for (const EventId id : requests) {
        if (distances[id] != none && trace.events[id].recorded == Event::Recorded::Hit) {
            range.least = std::max<std::uint64_t>(range.least, distances[id]);
        }
    }
    std::uint64_t explained = 0;
    std::uint64_t unexplained = 0;
    for (const EventId id : requests) {
        const std::uint64_t distance = distances[id];
        if (distance == none || !trace.events[id].isRecordedMiss()) {
            continue;
        }
        if (distance <= range.least) {
            ++unexplained;
        } else {
            range.greatest = std::min(range.greatest.value_or(distance), distance - 1);
            if (distance <= assumed) {
                ++explained;
            }
        }
    }
    if (range.least > assumed || (explained >= leastEvidence && explained >= 2 * unexplained)) {
        return range;
    }
    return std::nullopt;
}

} // namespace ks::caches
