#pragma once

#include "core/caches/match/descriptor_pool.h"

#include <array>
#include <list>

namespace ks::caches {

/// GE's own policies. Under them a hit refreshes nothing, and entries go only when the owner asks.
struct Aging {
    enum class Policy : std::uint8_t {
        /// Drops every entry that is more than `size` additions old.
        Interval,
        /// Admits a descriptor at its k-th addition, and drops the oldest while more than `size` are held.
        LruK,
    };

    Policy policy = Policy::Interval;
    std::uint64_t size = 0;
    std::uint64_t k = 2;

    bool operator==(const Aging&) const = default;
};

/// "lru:N" or "lru-k:K:DEPTH"; the numbers default to GE's.
std::optional<Aging> agingNamed(std::string_view text);
std::string nameOf(const Aging& aging);

/// What a cache does when a miss finds it at its capacity.
enum class WhenFull : std::uint8_t {
    /// Drops the least recently used entry.
    Lru,
    /// Adds nothing more, as aclnn's cache does in torch_npu's default mode.
    Freeze,
    /// Drops the 30 least recently used, as aclnn's cache does for other callers.
    LruBatch,
};
/// As `--policy` spells them.
constexpr auto whenFullNames = std::to_array<std::string_view>({"lru", "freeze", "lru-batch"});

/// Which entries a cache holds now: those that a capacity has room for, or one of GE's policies.
class EvictionPolicy {
public:
    EvictionPolicy(std::size_t descriptors, std::optional<std::uint64_t> capacity, std::optional<Aging> aging,
        WhenFull whenFull = WhenFull::Lru);

    bool holds(DescriptorId entry) const { return m_states[entry].held; }
    /// Grows with each entry that comes in.
    std::uint64_t arrivalOf(DescriptorId entry) const { return m_states[entry].arrival; }

    void prefetch(DescriptorId entry) const { __builtin_prefetch(&m_states[entry]); }
    void hit(DescriptorId entry);
    /// False if the policy does not admit it yet. A frozen cache admits it, and has no room for it.
    bool add(DescriptorId entry);
    /// Past the policy. A pinned entry counts against the capacity, but never leaves.
    void load(DescriptorId entry, bool pinned);
    /// GE's aging call.
    void age();

    /// To serve as another cache: forget every descriptor that was added, then set its capacity.
    void forget(DescriptorId descriptor);
    void setCapacity(std::optional<std::uint64_t> capacity) { m_capacity = capacity; }

private:
    struct State {
        bool held = false;
        bool pinned = false;
        std::uint32_t additions = 0;
        std::uint64_t stamp = 0;
        std::uint64_t arrival = 0;
        std::list<DescriptorId>::iterator position;
    };

    void dropOldest();

    std::optional<std::uint64_t> m_capacity;
    std::optional<Aging> m_aging;
    WhenFull m_whenFull;
    std::vector<State> m_states;
    /// Those that can leave, oldest first.
    std::list<DescriptorId> m_order;
    std::uint64_t m_pinned = 0;
    std::uint64_t m_counter = 0;
};

} // namespace ks::caches
