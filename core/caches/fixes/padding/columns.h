#pragma once

#include "core/caches/fixes/padding/forms.h"
#include "core/caches/replay/trace.h"

namespace ks::caches {

/// The requests of one pass through the program, such as one batch.
using StepRequests = std::span<const DescriptorId>;

/// The sizes of a program's steps, as a table. A site is a form, how often it occurs in its step, and which of those
/// occurrences this is. A column is one size of one site, with a value for each step that has the site.
class Columns {
public:
    struct Column {
        /// Ascending.
        std::span<const std::uint32_t> steps;
        std::vector<Word> values;
        /// The form and the size of every column that was merged into this one, the earliest first.
        std::vector<std::pair<FormId, std::size_t>> positions;
    };

    struct Site {
        /// A request that was made there.
        DescriptorId example = 0;
        /// For each of its sizes, the column; `none` for a constant.
        std::span<const std::uint32_t> columns;
        std::size_t stepCount = 0;
    };

    Columns(const Forms& forms, std::span<const StepRequests> steps);
    Columns(Columns&&) = default;
    Columns(const Columns&) = delete;

    std::size_t stepCount() const { return m_stepCount; }
    /// Without the constant ones, and equal ones merged, in the order in which they first occur.
    const std::vector<Column>& varying() const { return m_columns; }
    /// For one of the steps that it was made from, the site of each request.
    std::vector<Site> sitesOf(StepRequests step) const;
    /// The sites of a form in the steps where it occurs as often as in most.
    std::vector<Site> usualSitesOf(FormId form) const;

private:
    /// The sites of one form, in the steps where it occurs one number of times.
    struct Block {
        FormId form = 0;
        std::uint32_t occurrences = 0;
        std::vector<std::uint32_t> steps;
        /// By step, then by occurrence.
        std::vector<DescriptorId> requests;
        /// By occurrence, then by size.
        std::vector<std::uint32_t> columns;
    };

    Site siteIn(const Block& block, std::uint32_t occurrence) const;
    void addColumns(Block& block, std::uint32_t occurrence);

    const Forms& m_forms;
    std::size_t m_stepCount;
    std::map<std::pair<FormId, std::uint32_t>, Block> m_blocks;
    std::vector<Column> m_columns;
    std::unordered_multimap<std::size_t, std::uint32_t> m_byValues;
};

} // namespace ks::caches
