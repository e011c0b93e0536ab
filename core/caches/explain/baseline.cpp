#include "core/caches/explain/baseline.h"

#include "core/caches/match/matcher.h"

namespace ks::caches {

BaselineComparison compareWithBaseline(const Explanation& now, const Explanation& baseline)
{
    // One pool for both, so that the rules can say which requests are the same.
    DescriptorPool pool = baseline.trace->pool;
    std::vector<DescriptorId> ids(now.trace->pool.size());
    std::ranges::generate(
        ids, [&, id = DescriptorId{0}]() mutable { return pool.intern(now.trace->pool.descriptor(id++)); });
    const auto identities = Matcher(pool, now.model.rules).representatives(Matcher::Sameness::Whole);
    std::vector<std::uint32_t> allowance(pool.size());
    for (const EventId request : baseline.requests) {
        if (baseline.replay.outcomes[request].cause != none) {
            ++allowance[identities[baseline.trace->events[request].descriptor]];
        }
    }
    std::map<std::tuple<std::string_view, Cause::Kind, Slot>, std::uint64_t> countsBefore;
    for (const Cause& cause : baseline.replay.causes) {
        countsBefore[{cause.opType, cause.kind, cause.slot}] = cause.count;
    }

    BaselineComparison comparison{baseline.replay.misses};
    for (const Cause& cause : now.replay.causes) {
        comparison.changes.push_back({static_cast<std::uint32_t>(comparison.changes.size()),
            countsBefore[{cause.opType, cause.kind, cause.slot}]});
    }
    for (const EventId request : now.requests) {
        const std::uint32_t cause = now.replay.outcomes[request].cause;
        std::uint32_t& left = allowance[identities[ids[now.trace->events[request].descriptor]]];
        if (cause != none && left > 0) {
            --left;
        } else if (cause != none) {
            CauseChange& change = comparison.changes[cause];
            if (change.newMisses == 0) {
                change.example = request;
            }
            ++change.newMisses;
            ++comparison.newMisses;
        }
    }
    std::erase_if(comparison.changes, [](const CauseChange& change) { return change.newMisses == 0; });
    std::ranges::stable_sort(comparison.changes, std::greater(), &CauseChange::newMisses);
    return comparison;
}

} // namespace ks::caches
