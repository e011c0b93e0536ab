#pragma once

#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/fixes/padding/steps.h"

namespace ks::caches {

/// Pads the steps of a trace by its model: the chosen independent sizes are rounded up, and all others follow.
class StepPadding {
public:
    struct PaddedStep {
        /// The distinct step whose sequence of requests it has.
        std::uint32_t builtFrom = 0;
        std::vector<DescriptorId> requests;
    };

    /// `mayRebuild` allows a step to be built from another.
    StepPadding(const Forms& forms, const SteppedTrace& stepped, bool mayRebuild);

    /// Whether the library takes other paths at other sizes, so that each step is built from the nearest recorded one.
    bool rebuildsSteps() const { return !m_bySizes.empty(); }
    /// One for each distinct step. `chosen` has a flag for each independent size.
    std::vector<std::shared_ptr<const PaddedStep>> pad(
        std::uint64_t bucket, const std::vector<bool>& chosen, PaddedPool& pool) const;

private:
    std::uint32_t nearestTo(const std::vector<Word>& sizes) const;
    std::vector<Columns::Site> sitesOf(std::uint32_t step) const;
    std::vector<DescriptorId> requestsOf(std::uint32_t step, const std::vector<Word>& sizes, PaddedPool& pool) const;
    std::vector<Word> sizesAt(const Columns::Site& site, DescriptorId request, const std::vector<Word>& columns) const;

    const Forms& m_forms;
    const SteppedTrace& m_stepped;
    /// For each distinct step, a number that those with the same sequence of forms share; `none` for one that is unlike
    /// the rest because it is the first or was cut.
    std::vector<std::uint32_t> m_sequences;
    /// The steps by their independent sizes, if steps are rebuilt.
    std::map<std::vector<Word>, std::uint32_t> m_bySizes;
};

} // namespace ks::caches
