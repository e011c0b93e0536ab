#include "core/caches/replay/cause_tally.h"

#include "core/caches/match/slot_size.h"

#include <numeric>

namespace ks::caches {

CauseTally::CauseTally(const Trace& trace, Matcher& matcher, RuleSet rules)
    : m_trace(trace)
    , m_matcher(matcher)
    , m_rules(rules)
{
}

std::uint32_t CauseTally::causeFor(Cause::Kind kind, const Slot& slot, EventId request)
{
    const Layout& layout = m_trace.pool.layoutOf(m_trace.events[request].descriptor);
    const auto [known, isNew] = m_indices.try_emplace({layout.op, kind, slot}, m_causes.size());
    if (isNew) {
        m_causes.push_back({.kind = kind, .opType = layout.opType, .slot = slot, .example = request});
    }
    return known->second;
}

std::uint32_t CauseTally::countDifferences(EventId request, EventId nearest)
{
    const DescriptorId held = m_trace.events[nearest].descriptor;
    const DescriptorId asked = m_trace.events[request].descriptor;
    const TestPlan& plan = m_matcher.planFor(held, asked);
    std::uint32_t index = none;
    for (const Test& test : plan.tests) {
        if (!m_matcher.counts(plan, test, m_trace.pool.words(held), m_trace.pool.words(asked))) {
            continue;
        }
        if (index == none) {
            index = causeFor(Cause::Kind::Differs, test.slot, request);
        } else {
            ++m_causes[index].also[test.slot];
        }
    }
    return index != none ? index : causeFor(Cause::Kind::Unexplained, {}, request);
}

void CauseTally::widen(Cause& cause, EventId event) const
{
    if (const auto size = sizeAt(m_trace.pool, m_trace.events[event].descriptor, cause.slot, m_rules)) {
        const auto [least, greatest] = cause.span.value_or(std::pair(*size, *size));
        cause.span = {std::min(least, *size), std::max(greatest, *size)};
    }
}

std::uint32_t CauseTally::count(const Miss& miss)
{
    const std::uint32_t index = miss.kind == Cause::Kind::Differs ? countDifferences(miss.request, miss.nearest)
                                                                  : causeFor(miss.kind, {}, miss.request);
    Cause& cause = m_causes[index];
    ++cause.count;
    cause.lostMs += m_trace.events[miss.request].missMs;
    if (miss.compiled) {
        ++cause.compiles;
    }
    cause.evidence = present::weakerOf(cause.evidence, miss.evidence);
    if (cause.kind == Cause::Kind::Differs) {
        widen(cause, miss.request);
        if (m_trace.events[miss.nearest].kind == Event::Kind::Request) {
            widen(cause, miss.nearest);
        }
    }
    return index;
}

std::vector<Cause> CauseTally::ranked(std::vector<Outcome>& outcomes)
{
    std::vector<std::uint32_t> order(m_causes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
        [&](std::uint32_t index) { return std::pair(m_causes[index].lostMs, m_causes[index].count); });
    std::vector<std::uint32_t> ranks(order.size());
    std::vector<Cause> causes;
    for (const std::uint32_t index : order) {
        ranks[index] = static_cast<std::uint32_t>(causes.size());
        causes.push_back(std::move(m_causes[index]));
    }
    for (Outcome& outcome : outcomes) {
        outcome.cause = outcome.cause != none ? ranks[outcome.cause] : none;
    }
    return causes;
}

} // namespace ks::caches
