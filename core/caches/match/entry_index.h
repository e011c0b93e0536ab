#pragma once

#include "core/caches/match/family_index.h"

namespace ks::caches {

/// Every entry that a cache has ever held, searchable for matches and for the nearest. Upstream walks one list for
/// each operator, which would take quadratic time on a long trace.
class EntryIndex {
public:
    struct Nearest {
        std::optional<DescriptorId> entry;
        /// The search ran out of budget, so another entry may be nearer.
        bool approximate = false;
    };

    /// Where many fields vary, no index finds the nearest in less than quadratic time. So each search is granted as
    /// much work as this many comparisons of its request, and may use what earlier ones left.
    static constexpr std::int64_t comparisonsForEachSearch = 16;
    /// In comparisons of one field. It keeps every search of a small trace exact.
    static constexpr std::int64_t startingBudget = 8'000'000;

    explicit EntryIndex(Matcher& matcher);

    /// Each entry once.
    void add(DescriptorId entry);
    std::size_t size() const { return m_size; }
    /// For the next cache. The budget carries over.
    void clear();

    /// All the entries that serve the request. The list holds until the next call.
    const std::vector<DescriptorId>& matches(DescriptorId request);
    /// For a request that no entry serves: one of its operator type with the fewest differing fields.
    Nearest nearest(DescriptorId request);

private:
    Matcher& m_matcher;
    std::unordered_map<LayoutId, EntryFamily> m_families;
    std::unordered_map<std::uint32_t, FamilyIndex> m_byOp;
    std::vector<DescriptorId> m_found;
    std::size_t m_size = 0;
    std::int64_t m_budget = startingBudget;
};

} // namespace ks::caches
