#pragma once

#include "core/caches/match/field_group_index.h"
#include "core/caches/match/range_column.h"

namespace ks::caches {

/// The search for the entry that is nearest to one request.
struct NearestSearch {
    DescriptorId request = 0;
    /// The work that it may still do, in comparisons of one field.
    std::int64_t budget = 0;
    std::optional<DescriptorId> nearest;
    std::size_t distance = SIZE_MAX;
    /// No entry of the current family that is still unseen is nearer than this.
    std::size_t floor = 0;
    /// The budget ran out while a nearer entry was still possible.
    bool cutShort = false;

    void spend(std::size_t work) { budget -= static_cast<std::int64_t>(work); }
    /// Whether to look at more entries of the current family.
    bool goesOn();
};

/// The entries of one layout.
class EntryFamily {
public:
    EntryFamily(Matcher& matcher, LayoutId layout);

    LayoutId layout() const { return m_layout; }
    void add(DescriptorId entry) { m_entries.push_back(entry); }
    void addMatches(DescriptorId request, DescriptorIds& found);
    void improve(NearestSearch& search);

private:
    /// Entries by the value of one word, or by a digest of several. It is filled only once some search needs it.
    struct Column {
        std::size_t indexed = 0;
        tsl::robin_pg_map<Word, DescriptorIds> byValue;
        RangeColumn byRange;
    };

    /// The stretch of m_lists that holds every entry which passes one test.
    struct Probe {
        std::size_t entries = 0;
        std::size_t firstList = 0;
        std::size_t lists = 0;

        auto operator<=>(const Probe&) const = default;
    };

    std::span<const DescriptorIds* const> listsOf(const Probe& probe) const;
    const DescriptorIds* agreeingWith(const TestPlan& plan, const Word* asked);
    Word signatureOf(const TestPlan& plan, std::optional<std::uint32_t> Test::* side, const Word* words);
    Probe probe(const Test& test, const Word* asked, std::size_t enough);
    void consider(DescriptorId entry, const TestPlan& plan, NearestSearch& search) const;
    void walk(const DescriptorIds& entries, const TestPlan& plan, NearestSearch& search) const;
    void improveByGroups(const TestPlan& plan, NearestSearch& search);

    Matcher& m_matcher;
    const DescriptorPool& m_pool;
    LayoutId m_layout;
    DescriptorIds m_entries;
    /// By TestPlan::equalWords.
    std::map<std::size_t, Column> m_signatures;
    std::vector<Column> m_columns;
    /// By their first varying field and their count. Fields only ever begin to vary, so their number tells a change.
    std::map<std::pair<std::size_t, std::size_t>, FieldGroupIndex> m_groups;
    std::size_t m_groupedFields = 0;
    // Room for one search, kept to spare the allocations.
    std::vector<Test> m_varying;
    std::vector<Word> m_key;
    std::vector<const DescriptorIds*> m_lists;
    std::vector<Probe> m_probes;
};

} // namespace ks::caches
