#pragma once

#include "core/caches/fixes/padding/columns.h"
#include "core/caches/fixes/padding/size_relation.h"

namespace ks::caches {

/// How every varying size of a program follows from the few that enter it.
class SizeModel {
public:
    struct Limits {
        std::size_t independentSizes = 4;
        /// How many steps may lack an independent size, as the last of a process that was stopped does.
        std::size_t missingSteps = 1;
    };

    /// Stands for a size that a step does not show.
    static constexpr Word missing = -1;

    /// Nothing if the columns cannot be explained within the limits.
    static std::optional<SizeModel> fit(const Columns& columns, Limits limits);

    /// Their columns.
    const std::vector<std::uint32_t>& independents() const { return m_independents; }
    std::vector<Word> independentsIn(std::size_t step) const;
    /// Whether the column has that independent size's values.
    bool repeats(std::uint32_t column, std::size_t independent) const;
    /// Every column's value where the independent sizes are these; `missing` if it needs one that is missing.
    std::vector<Word> columnsFor(std::span<const Word> independents) const;

private:
    class Fitter;

    /// A column is `strided` of the product of its sources. An independent size has none.
    struct Rule {
        std::vector<std::uint32_t> sources;
        Strided strided;
    };

    Word evaluate(std::uint32_t column, std::vector<std::optional<Word>>& values) const;

    std::vector<Rule> m_rules;
    std::vector<std::uint32_t> m_independents;
    /// For each independent size, its value in each step.
    std::vector<std::vector<Word>> m_values;
};

} // namespace ks::caches
