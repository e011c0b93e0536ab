#include "core/caches/replay/replay.h"

#include "core/caches/match/entry_index.h"
#include "core/caches/replay/cause_tally.h"

#include <array>
#include <utility>

namespace ks::caches {
namespace {

/// Plays one cache after another. They share the tables that go by descriptor, which are wiped in between.
class Replayer {
public:
    Replayer(const Trace& trace, const CacheModel& model, Detail detail)
        : m_trace(trace)
        , m_model(model)
        , m_detail(detail)
        , m_matcher(trace.pool, model.rules)
        , m_identities(m_matcher.representatives(Matcher::Sameness::Whole))
        , m_index(m_matcher)
        , m_policy(trace.pool.size(), {}, model.aging)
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
            m_policy.setCapacity(m_model.capacityOf(m_cache));
            for (const EventId event : cache.events) {
                if (done++ % 4096 == 0) {
                    if (task.stopped()) {
                        return cancelled();
                    }
                    task.report({Text::tr("Replaying"), std::min<std::uint64_t>(done - 1, events), events});
                }
                play(event);
            }
        }
        // A given entry is made again in every cache.
        std::ranges::sort(m_result.entries);
        m_result.entries.erase(std::ranges::unique(m_result.entries).begin(), m_result.entries.end());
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

    Source source() const { return m_trace.caches[m_cache].source; }

    void forget(std::span<const EventId> events)
    {
        for (const EventId event : events) {
            const DescriptorId descriptor = m_identities[m_trace.events[event].descriptor];
            m_known[descriptor] = {};
            m_policy.forget(descriptor);
        }
        m_index.clear();
        m_evictions.clear();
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
        const DescriptorId descriptor = m_identities[event.descriptor];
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
        const DescriptorId server = serverOf(descriptor);
        const bool held = server != none && m_policy.holds(server);
        // Files have no order, so none of them was there to serve another.
        const bool served = held && (isOrdered(source()) || m_trace.events[m_known[server].madeBy].cache == everyCache);
        if (event.kind == Event::Kind::Request) {
            judge(id, descriptor, server, served);
        }
        if (served) {
            m_policy.hit(server);
            m_result.touched[id] = server;
            m_result.served[id] = true;
        } else if (!m_model.frozen && event.becomesEntry && m_policy.add(descriptor)) {
            remember(descriptor, id);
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
    DescriptorId serverOf(DescriptorId request)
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
        // The oldest wins, not the tightest. ACL tries its static models first.
        known.loadsThen = m_loads;
        known.servedBy = std::ranges::min(matches, {}, [&](DescriptorId entry) {
            return std::tuple(!m_policy.holds(entry), m_model.rules == RuleSet::AscendCl && entry != request,
                m_policy.arrivalOf(entry));
        });
        return known.servedBy;
    }

    bool isBelieved(const Event& event) const
    {
        // No what-if takes a model's kernels out of it.
        return event.recorded != Event::Recorded::Nothing && (!m_model.simulate || source() == Source::Model);
    }

    void judge(EventId id, DescriptorId request, DescriptorId server, bool served)
    {
        const Event& event = m_trace.events[id];
        const Event::Recorded believed = isBelieved(event) ? event.recorded : Event::Recorded::Nothing;
        const bool hit = believed != Event::Recorded::Nothing ? believed == Event::Recorded::Hit : served;
        Known& known = m_known[request];
        m_result.distinct += std::exchange(known.requested, true) ? 0 : 1;
        m_result.missed[id] = !hit;
        count(believed, hit, event.missMs);
        if (m_detail == Detail::CountsOnly) {
            return;
        }
        const DescriptorId entry = server != none || hit ? server : known.nearest;
        Outcome& outcome = m_result.outcomes[id];
        outcome.entry = entry != none ? m_known[entry].madeBy : none;
        if (!hit) {
            m_result.approximate += server == none && known.approximate ? 1 : 0;
            const CauseTally::Miss miss{.kind = causeOf(server, served, entry),
                .request = id,
                .nearest = outcome.entry,
                .compiled = believed == Event::Recorded::Compiled};
            outcome.cause = m_tally.count(miss);
        }
    }

    void count(Event::Recorded believed, bool hit, double missMs)
    {
        for (RequestCounts* counts : {static_cast<RequestCounts*>(&m_result), &m_result.byCache[m_cache]}) {
            ++(hit ? counts->hits : counts->misses);
        }
        m_result.lostMs += hit ? 0 : missMs;
        m_result.recorded = m_result.recorded || believed != Event::Recorded::Nothing;
        switch (believed) {
        case Event::Recorded::Compiled: ++m_result.compiles; break;
        case Event::Recorded::ReusedKernel: ++m_result.reused.kernel; break;
        case Event::Recorded::ReusedNested: ++m_result.reused.nested; break;
        case Event::Recorded::ReusedPersistent: ++m_result.reused.persistent; break;
        default: break;
        }
    }

    Cause::Kind causeOf(DescriptorId server, bool served, DescriptorId entry)
    {
        if (server == none) {
            return entry == none ? Cause::Kind::FirstUse : Cause::Kind::Differs;
        }
        if (!isOrdered(source())) {
            return Cause::Kind::Unexplained;
        }
        std::uint64_t& logged = m_evictions[m_trace.pool.layoutOf(server).op];
        if (served && logged == 0) {
            return Cause::Kind::Unexplained;
        }
        logged -= logged > 0 ? 1 : 0;
        return m_model.capacityOf(m_cache) == 0 ? Cause::Kind::Disabled : Cause::Kind::Evicted;
    }

    const Trace& m_trace;
    const CacheModel& m_model;
    Detail m_detail;
    Matcher m_matcher;
    std::vector<DescriptorId> m_identities;
    EntryIndex m_index;
    EvictionPolicy m_policy;
    CauseTally m_tally;
    CacheId m_cache = 0;
    std::vector<Known> m_known;
    /// By operator type: those that the log has recorded and no miss has been put down to.
    std::map<std::uint32_t, std::uint64_t> m_evictions;
    std::uint32_t m_loads = 0;
    Replay m_result;
};

} // namespace

std::string_view nameOf(const Cause& cause)
{
    constexpr std::array<std::string_view, 5> names{"first_use", "", "evicted", "disabled", "unexplained"};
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

std::optional<std::int64_t> sizeAt(const DescriptorPool& pool, DescriptorId descriptor, const Slot& slot, RuleSet rules)
{
    const Layout& layout = pool.layoutOf(descriptor);
    const Word* words = pool.words(descriptor);
    if (slot.field == descriptor::Field::Attribute) {
        const auto at = layout.attribute(slot.attribute);
        const auto* size = at ? std::get_if<std::int64_t>(&pool.value(words[*at]).held) : nullptr;
        return size ? std::optional(*size) : std::nullopt;
    }
    const auto& tensors = slot.output ? layout.outputs : layout.inputs;
    if (!slot.tensor || !slot.index || *slot.tensor >= tensors.size()) {
        return std::nullopt;
    }
    const TensorLayout& tensor = tensors[*slot.tensor];
    const bool origin = slot.field == descriptor::Field::OriginShape || rules == RuleSet::AscendCl;
    if (*slot.index >= (origin ? tensor.originRank : tensor.rank)) {
        return std::nullopt;
    }
    const Word size = words[origin ? tensor.originDim(*slot.index) : tensor.dim(*slot.index)];
    return size >= 0 ? std::optional(size) : std::nullopt;
}

} // namespace ks::caches
