#include "core/caches/replay/eviction_policy.h"

#include "core/base/strings.h"

#include <utility>

namespace ks::caches {

std::optional<Aging> agingNamed(std::string_view text)
{
    const auto parts = split(text, ':');
    const auto number = [&](std::size_t index, std::uint64_t fallback) {
        return index < parts.size() ? parseNumber<std::uint64_t>(trimmed(parts[index])) : fallback;
    };
    const std::string policy = lowered(trimmed(parts[0]));
    if (policy == "lru" && parts.size() <= 2 && number(1, 0)) {
        return Aging{Aging::Policy::Interval, *number(1, 0)};
    }
    if (policy == "lru-k" && parts.size() <= 3 && number(1, 2) && number(2, 1)) {
        return Aging{.policy = Aging::Policy::LruK, .size = *number(2, 1), .k = *number(1, 2)};
    }
    return std::nullopt;
}

std::string nameOf(const Aging& aging)
{
    return (aging.policy == Aging::Policy::Interval ? "lru:" : "lru-k:" + std::to_string(aging.k) + ":")
        + std::to_string(aging.size);
}

EvictionPolicy::EvictionPolicy(
    std::size_t descriptors, std::optional<std::uint64_t> capacity, std::optional<Aging> aging, WhenFull whenFull)
    : m_capacity(capacity)
    , m_aging(aging)
    , m_whenFull(whenFull)
    , m_states(descriptors)
{
}

void EvictionPolicy::hit(DescriptorId entry)
{
    if (m_capacity && !m_aging && !m_states[entry].pinned) {
        m_order.splice(m_order.end(), m_order, m_states[entry].position);
    }
}

bool EvictionPolicy::add(DescriptorId entry)
{
    // The counts are never forgotten, so an entry that was dropped comes straight back.
    if (m_aging && m_aging->policy == Aging::Policy::LruK
        && ++m_states[entry].additions < std::max<std::uint64_t>(m_aging->k, 2)) {
        return false;
    }
    const bool isFull = m_capacity && m_order.size() + m_pinned >= *m_capacity;
    if (isFull && m_whenFull == WhenFull::Freeze) {
        return true;
    }
    constexpr int batch = 30;
    for (int dropped = 0; isFull && m_whenFull == WhenFull::LruBatch && dropped < batch && !m_order.empty();
        ++dropped) {
        dropOldest();
    }
    load(entry, false);
    return true;
}

void EvictionPolicy::load(DescriptorId entry, bool pinned)
{
    State& state = m_states[entry];
    if (state.pinned) {
        return;
    }
    state.stamp = m_counter++;
    if (std::exchange(state.held, true)) {
        m_order.erase(state.position);
    } else {
        state.arrival = state.stamp;
    }
    state.pinned = pinned;
    if (pinned) {
        ++m_pinned;
    } else {
        state.position = m_order.insert(m_order.end(), entry);
    }
    while (m_capacity && !m_order.empty() && m_order.size() + m_pinned > *m_capacity) {
        dropOldest();
    }
}

void EvictionPolicy::age()
{
    if (m_aging && m_aging->policy == Aging::Policy::LruK && m_order.size() > m_aging->size) {
        dropOldest();
    }
    while (m_aging && m_aging->policy == Aging::Policy::Interval && !m_order.empty()
        && m_counter - m_states[m_order.front()].stamp > m_aging->size) {
        dropOldest();
    }
}

void EvictionPolicy::forget(DescriptorId descriptor)
{
    const State state = std::exchange(m_states[descriptor], {});
    if (state.pinned) {
        --m_pinned;
    } else if (state.held) {
        m_order.erase(state.position);
    }
}

void EvictionPolicy::dropOldest()
{
    m_states[m_order.front()].held = false;
    m_order.pop_front();
}

} // namespace ks::caches
