// The replay walks each cache's events in order. For a request it asks the index for the entries that could serve it,
// and the eviction policy whether one of those is still held. Where the recording states the outcome, that is what
// counts, and the simulated cache only supplies the cause: an entry that was evicted, or the nearest that differs.

#include "core/caches/replay/replay.h"

#include "core/caches/match/entry_index.h"
#include "core/caches/replay/cause_tally.h"

#include <array>
#include <utility>

namespace ks::caches {
namespace {

/// Plays one cache after another. The tables that are indexed by descriptor are shared, and cleared between caches.
class Replayer {
public:
    Replayer(const Trace& trace, const CacheModel& model, Detail detail)
        : m_trace(trace)
        , m_model(model)
        , m_detail(detail)
        , m_matcher(trace.pool, model.rules)
        , m_canonical(m_matcher.representatives(Matcher::Sameness::Whole))
        , m_index(m_matcher)
        , m_policy(trace.pool.size(), {}, model.aging, model.whenFull)
        , m_tally(trace, m_matcher, model.rules)
        , m_known(trace.pool.size())
    {
    }

    Result<Replay> run(const Task& task)
    {
        const std::size_t events = m_trace.events.size();
        m_result.byCache.resize(m_trace.caches.size());
        m_result.outcomes.resize(m_detail == Detail::Causes ? events : 0);
        m_result.touched.assign(events, none);
        for (auto* flags : {&m_result.played, &m_result.served, &m_result.missed}) {
            flags->resize(events);
        }
        std::uint64_t done = 0;
        std::span<const EventId> earlier;
        for (const CacheEvents& cache : eventsByCache(m_trace)) {
            forget(std::exchange(earlier, cache.events));
            m_cache = cache.cache;
            m_type = m_trace.caches[m_cache].type;
            m_policy.setCapacity(m_model.capacityOf(m_cache));
            for (std::size_t at = 0; at < cache.events.size(); ++at) {
                if (done++ % 4096 == 0) {
                    if (task.stopped()) {
                        return cancelled();
                    }
                    task.report({Text::tr("Replaying"), std::min<std::uint64_t>(done - 1, events), events});
                }
                prefetchFor(std::span(cache.events).subspan(at));
                play(cache.events[at]);
            }
        }
        // A given entry is made again in every cache.
        std::ranges::sort(m_result.entries);
        m_result.entries.erase(std::ranges::unique(m_result.entries).begin(), m_result.entries.end());
        m_result.evidence = m_recordedEvidence.value_or(present::Evidence::Simulated);
        m_result.causes = m_tally.ranked(m_result.outcomes);
        return std::move(m_result);
    }

private:
    /// What has been learnt about one descriptor in the current cache.
    struct Known {
        /// As an entry: the event that made it.
        EventId madeBy = none;
        /// As a request: the entry that served it last, and how many entries had been loaded then.
        DescriptorId servedBy = none;
        std::uint32_t loadsThen = 0;
        /// As a request that no entry serves: the size of the index then, and the nearest entry.
        std::uint32_t unservedAmong = none;
        DescriptorId nearest = none;
        bool approximate = false;
        bool requested = false;
    };

    void forget(std::span<const EventId> events)
    {
        for (const EventId event : events) {
            const DescriptorId descriptor = m_canonical[m_trace.events[event].descriptor];
            m_known[descriptor] = {};
            m_policy.forget(descriptor);
        }
        m_index.clear();
        m_evictions.clear();
    }

    /// Requests jump among tables that are larger than the processor's caches, and each lookup needs the one before.
    void prefetchFor(std::span<const EventId> coming) const
    {
        constexpr std::size_t ahead = 8;
        if (coming.size() > 2 * ahead) {
            __builtin_prefetch(&m_canonical[m_trace.events[coming[2 * ahead]].descriptor]);
            const DescriptorId descriptor = m_canonical[m_trace.events[coming[ahead]].descriptor];
            __builtin_prefetch(&m_known[descriptor]);
            m_policy.prefetch(descriptor);
        }
    }

    bool takesPlace(EventId id) const
    {
        const EventId parent = m_trace.parentOf(id);
        if (parent == none) {
            return true;
        }
        const bool isFrozenOut = m_model.frozen && m_trace.events[id].kind == Event::Kind::Entry;
        return m_result.missed[parent] && !isFrozenOut;
    }

    void play(EventId id)
    {
        if (!takesPlace(id)) {
            return;
        }
        m_result.played[id] = true;
        const Event& event = m_trace.events[id];
        const DescriptorId descriptor = m_canonical[event.descriptor];
        if (event.kind == Event::Kind::Eviction) {
            ++m_evictions[m_trace.pool.layoutOf(descriptor).op];
        } else if (event.kind == Event::Kind::Entry) {
            m_policy.load(descriptor, isPinned(event, m_model.rules));
            remember(descriptor, id);
            ++m_loads;
        } else {
            lookUp(id, descriptor);
        }
    }

    void lookUp(EventId id, DescriptorId descriptor)
    {
        const Event& event = m_trace.events[id];
        const DescriptorId match = matchFor(descriptor);
        const bool held = match != none && m_policy.holds(match);
        // Compiled files record no order of requests, so only an entry that the user gave can have served one.
        const bool served = held && (m_type->isOrdered() || m_trace.events[m_known[match].madeBy].cache == everyCache);
        if (event.kind == Event::Kind::Request) {
            judge(id, descriptor, match, served);
        }
        if (served) {
            m_policy.hit(match);
            m_result.touched[id] = match;
            m_result.served[id] = true;
        } else if (!m_model.frozen && event.becomesEntry) {
            const bool added = m_policy.add(descriptor);
            if (added) {
                remember(descriptor, id);
            }
        }
        m_policy.age();
    }

    void remember(DescriptorId entry, EventId event)
    {
        m_result.touched[event] = entry;
        if (m_known[entry].madeBy == none) {
            m_known[entry].madeBy = event;
            m_result.entries.push_back(event);
            m_index.add(entry);
        }
    }

    /// The entry that the cache would pick. If none is held now, one that was; else `none`.
    DescriptorId matchFor(DescriptorId request)
    {
        Known& known = m_known[request];
        if (known.servedBy != none && known.loadsThen == m_loads && m_policy.holds(known.servedBy)) {
            return known.servedBy;
        }
        if (known.unservedAmong == m_index.size()) {
            return none;
        }
        const auto& matches = m_index.matches(request);
        if (matches.empty()) {
            known.unservedAmong = static_cast<std::uint32_t>(m_index.size());
            if (m_detail == Detail::Causes) {
                const EntryIndex::Nearest nearest = m_index.nearest(request);
                known.nearest = nearest.entry.value_or(none);
                known.approximate = nearest.approximate;
            }
            return none;
        }
        // Of several matches the cache takes the oldest, not the narrowest. AscendCL first tries its static
        // models, which match exactly.
        known.loadsThen = m_loads;
        known.servedBy = std::ranges::min(matches, {}, [&](DescriptorId entry) {
            return std::tuple(!m_policy.holds(entry), m_model.rules == RuleSet::AscendCl && entry != request,
                m_policy.arrivalOf(entry));
        });
        return known.servedBy;
    }

    /// How the outcome of a request is known.
    present::Evidence evidenceOf(const Event& event) const
    {
        // A what-if ignores recorded outcomes, except a model's own kernels: they are in the file whatever the cache
        // does.
        const bool isIgnored = m_model.simulate && m_type->requests != CacheType::Requests::OwnKernels;
        if (event.recorded == Event::Recorded::Nothing || isIgnored) {
            return present::Evidence::Simulated;
        }
        return m_type->evidence;
    }

    void judge(EventId id, DescriptorId request, DescriptorId match, bool served)
    {
        const Event& event = m_trace.events[id];
        const present::Evidence evidence = evidenceOf(event);
        const bool usesRecording = evidence != present::Evidence::Simulated;
        const bool hit = usesRecording ? event.recorded == Event::Recorded::Hit : served;
        Known& known = m_known[request];
        if (!known.requested) {
            known.requested = true;
            ++m_result.distinct;
        }
        m_result.missed[id] = !hit;
        count(hit, event.missMs);
        if (usesRecording) {
            m_recordedEvidence = present::weakerOf(m_recordedEvidence.value_or(evidence), evidence);
            countRecorded(event.recorded);
        }
        if (m_detail == Detail::CountsOnly) {
            return;
        }
        DescriptorId entry = match;
        if (!hit && match == none) {
            entry = known.nearest;
        }
        Outcome& outcome = m_result.outcomes[id];
        outcome.entry = entry != none ? m_known[entry].madeBy : none;
        if (hit) {
            return;
        }
        if (match == none && known.approximate) {
            ++m_result.approximate;
        }
        outcome.cause = m_tally.count({.kind = causeOf(match, served, entry),
            .request = id,
            .nearest = outcome.entry,
            .compiled = evidence == present::Evidence::Recorded && event.recorded == Event::Recorded::Compiled,
            .evidence = evidence});
    }

    void count(bool hit, double missMs)
    {
        RequestCounts& ofCache = m_result.byCache[m_cache];
        if (hit) {
            ++m_result.hits;
            ++ofCache.hits;
        } else {
            ++m_result.misses;
            ++ofCache.misses;
            m_result.lostMs += missMs;
        }
    }

    void countRecorded(Event::Recorded outcome)
    {
        switch (outcome) {
        case Event::Recorded::Compiled: ++m_result.compiles; break;
        case Event::Recorded::ReusedKernel: ++m_result.reused.kernel; break;
        case Event::Recorded::ReusedNested: ++m_result.reused.nested; break;
        case Event::Recorded::ReusedPersistent: ++m_result.reused.persistent; break;
        default: break;
        }
    }

    Cause::Kind causeOf(DescriptorId match, bool served, DescriptorId entry)
    {
        if (match == none) {
            return entry == none ? Cause::Kind::FirstUse : Cause::Kind::Differs;
        }
        if (!m_type->isOrdered()) {
            return Cause::Kind::Unexplained;
        }
        // An entry matches and the request missed all the same. Each eviction in the log accounts for one such miss.
        // Without one, the entry counts as evicted only if the simulated cache has dropped it.
        std::uint64_t& loggedEvictions = m_evictions[m_trace.pool.layoutOf(match).op];
        if (loggedEvictions > 0) {
            --loggedEvictions;
        } else if (served) {
            return Cause::Kind::Unexplained;
        }
        if (m_model.capacityOf(m_cache) == 0) {
            return Cause::Kind::Disabled;
        }
        return m_model.whenFull == WhenFull::Freeze ? Cause::Kind::Full : Cause::Kind::Evicted;
    }

    const Trace& m_trace;
    const CacheModel& m_model;
    Detail m_detail;
    Matcher m_matcher;
    /// For each descriptor, the one that stands for all that the rules cannot tell from it.
    std::vector<DescriptorId> m_canonical;
    EntryIndex m_index;
    EvictionPolicy m_policy;
    CauseTally m_tally;
    CacheId m_cache = 0;
    const CacheType* m_type = nullptr;
    /// The weakest evidence among the outcomes that were taken from the recording, if any was.
    std::optional<present::Evidence> m_recordedEvidence;
    std::vector<Known> m_known;
    /// By operator type, the evictions in the log that do not yet account for a miss.
    std::map<std::uint32_t, std::uint64_t> m_evictions;
    std::uint32_t m_loads = 0;
    Replay m_result;
};

} // namespace

std::string_view nameOf(const Cause& cause)
{
    constexpr std::array<std::string_view, 6> names{"first_use", "", "evicted", "full", "disabled", "unexplained"};
    return cause.kind == Cause::Kind::Differs ? descriptor::nameOf(cause.slot.field)
                                              : names.at(static_cast<std::size_t>(cause.kind));
}

Result<Replay> replay(const Trace& trace, const CacheModel& model, Detail detail, const Task& task)
{
    return Replayer(trace, model, detail).run(task);
}

bool isPinned(const Event& entry, RuleSet rules)
{
    return rules == RuleSet::AscendCl && entry.kind == Event::Kind::Entry && entry.parent == 0;
}

} // namespace ks::caches
