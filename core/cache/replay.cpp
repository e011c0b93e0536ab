#include "core/cache/replay.h"

#include "core/cache/cause_tally.h"
#include "core/cache/entry_index.h"

#include <array>
#include <utility>

namespace ks {
namespace {

class Replayer {
public:
    Replayer(const Trace& trace, const CacheModel& model, Detail detail)
        : m_trace(trace)
        , m_model(model)
        , m_detail(detail)
        , m_matcher(trace.pool, model.rules)
        , m_identities(m_matcher.representatives(Matcher::Sameness::Whole))
        , m_index(m_matcher)
        , m_residency(trace.pool.size(), model.capacity, model.aging)
        , m_tally(trace, m_matcher, model)
        , m_known(trace.pool.size())
        , m_evictions(trace.pool.opCount())
    {
    }

    Result<Replay> run(const Task& task)
    {
        m_result.outcomes.resize(m_detail == Detail::Causes ? m_trace.events.size() : 0);
        m_result.touched.assign(m_trace.events.size(), none);
        m_result.served.resize(m_trace.events.size());
        for (EventId event = 0; event < m_trace.events.size(); ++event) {
            if (event % 4096 == 0) {
                if (task.stopped()) {
                    return cancelled();
                }
                task.report({Text::tr("Replaying"), event, m_trace.events.size()});
            }
            play(event);
        }
        m_result.causes = m_tally.ranked(m_result.outcomes);
        return std::move(m_result);
    }

private:
    /// What has been learnt about one descriptor.
    struct Known {
        /// As an entry: the event that made it.
        EventId madeBy = none;
        /// As a request: the entry that served it last, and how many entries had been loaded then.
        DescriptorId servedBy = none;
        std::uint32_t loadsThen = 0;
        /// As a request that no entry serves: the size of the index then, and the nearest entry.
        std::uint32_t unservedAmong = none;
        std::optional<DescriptorId> nearest;
        bool requested = false;
    };

    void play(EventId id)
    {
        const Event& event = m_trace.events[id];
        const DescriptorId descriptor = m_identities[event.descriptor];
        if (event.kind == Event::Kind::Eviction) {
            ++m_evictions[m_trace.pool.layoutOf(descriptor).op];
            return;
        }
        if (event.kind == Event::Kind::Entry) {
            m_residency.load(descriptor, m_model.rules == RuleSet::Acl && !event.compiles);
            remember(descriptor, id);
            ++m_loads;
            return;
        }
        const DescriptorId server = event.incomplete ? none : serverOf(descriptor);
        const bool served = server != none && m_residency.holds(server);
        if (event.kind == Event::Kind::Request) {
            judge(id, descriptor, server, served);
        }
        if (served) {
            m_residency.hit(server);
            m_result.touched[id] = server;
            m_result.served[id] = true;
        } else if (!m_model.frozen && event.compiles && !event.incomplete && m_residency.add(descriptor)) {
            remember(descriptor, id);
        }
        m_residency.age();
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
        if (known.servedBy != none && known.loadsThen == m_loads && m_residency.holds(known.servedBy)) {
            return known.servedBy;
        }
        if (known.unservedAmong == m_index.size()) {
            return none;
        }
        const auto& matches = m_index.matches(request);
        if (matches.empty()) {
            known.unservedAmong = static_cast<std::uint32_t>(m_index.size());
            known.nearest = m_detail == Detail::Causes ? m_index.nearest(request) : std::nullopt;
            return none;
        }
        // The oldest wins, not the tightest. ACL tries its static models first.
        known.loadsThen = m_loads;
        known.servedBy = std::ranges::min(matches, {}, [&](DescriptorId entry) {
            return std::tuple(!m_residency.holds(entry), m_model.rules == RuleSet::Acl && entry != request,
                m_residency.arrivalOf(entry));
        });
        return known.servedBy;
    }

    void judge(EventId id, DescriptorId request, DescriptorId server, bool served)
    {
        const Event& event = m_trace.events[id];
        const bool believed = !m_model.simulate && event.recorded != Event::Recorded::Nothing;
        const bool hit = believed ? event.recorded == Event::Recorded::Hit : served;
        m_result.recorded = m_result.recorded || believed;
        m_result.distinct += std::exchange(m_known[request].requested, true) ? 0 : 1;
        ++(hit ? m_result.hits : m_result.misses);
        m_result.lostMs += hit ? 0 : event.missMs;
        if (m_detail == Detail::CountsOnly) {
            return;
        }
        const DescriptorId entry =
            server != none || hit || event.incomplete ? server : m_known[request].nearest.value_or(none);
        Outcome& outcome = m_result.outcomes[id];
        outcome.entry = entry != none ? m_known[entry].madeBy : none;
        if (!hit) {
            outcome.cause = m_tally.count(causeOf(event, server, served, entry), id, outcome.entry, m_result.outcomes);
        }
    }

    Cause::Kind causeOf(const Event& event, DescriptorId server, bool served, DescriptorId entry)
    {
        if (event.incomplete) {
            return Cause::Kind::Unexplained;
        }
        if (server == none) {
            return entry == none ? Cause::Kind::FirstUse : Cause::Kind::Differs;
        }
        if (!served) {
            return m_model.capacity == 0 ? Cause::Kind::Disabled : Cause::Kind::Evicted;
        }
        std::uint64_t& logged = m_evictions[m_trace.pool.layoutOf(server).op];
        if (logged == 0) {
            return Cause::Kind::Unexplained;
        }
        --logged;
        return Cause::Kind::Evicted;
    }

    const Trace& m_trace;
    const CacheModel& m_model;
    Detail m_detail;
    Matcher m_matcher;
    std::vector<DescriptorId> m_identities;
    EntryIndex m_index;
    Residency m_residency;
    CauseTally m_tally;
    std::vector<Known> m_known;
    /// By operator type: those that the log has recorded and no miss has been put down to.
    std::vector<std::uint64_t> m_evictions;
    std::uint32_t m_loads = 0;
    Replay m_result;
};

} // namespace

std::string_view nameOf(const Cause& cause)
{
    constexpr std::array<std::string_view, 5> names{"first_use", "", "evicted", "disabled", "unexplained"};
    return cause.kind == Cause::Kind::Differs ? nameOf(cause.slot.field)
                                              : names.at(static_cast<std::size_t>(cause.kind));
}

Result<Replay> replay(const Trace& trace, const CacheModel& model, Detail detail, const Task& task)
{
    return Replayer(trace, model, detail).run(task);
}

std::optional<std::int64_t> sizeAt(const DescriptorPool& pool, DescriptorId descriptor, const Slot& slot, RuleSet rules)
{
    const Layout& layout = pool.layoutOf(descriptor);
    const Word* words = pool.words(descriptor);
    if (slot.field == Field::Attribute) {
        const auto at = layout.attribute(slot.attribute);
        const auto* size = at ? std::get_if<std::int64_t>(&pool.value(words[*at]).held) : nullptr;
        return size ? std::optional(*size) : std::nullopt;
    }
    const auto& tensors = slot.output ? layout.outputs : layout.inputs;
    if (!slot.tensor || !slot.index || *slot.tensor >= tensors.size()) {
        return std::nullopt;
    }
    const TensorLayout& tensor = tensors[*slot.tensor];
    const bool origin = slot.field == Field::OriginShape || rules == RuleSet::Acl;
    if (*slot.index >= (origin ? tensor.originRank : tensor.rank)) {
        return std::nullopt;
    }
    const Word size = words[origin ? tensor.originDim(*slot.index) : tensor.dim(*slot.index)];
    return size >= 0 ? std::optional(size) : std::nullopt;
}

} // namespace ks
