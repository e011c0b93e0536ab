#pragma once

#include "core/artifacts/diff/diff_item.h"
#include "core/artifacts/om/summary.h"

namespace ks::artifacts {

/// Two models as a whole. The counts of operators take in their nested models.
struct ModelComparison {
    std::array<std::string, 2> chips;
    std::array<om::Summary, 2> summaries;
    /// Only those whose count differs.
    std::map<std::string, std::array<std::uint64_t, 2>> opTypes;
    std::uint64_t matched = 0;
    std::uint64_t reshaped = 0;
    /// Pairs whose invented names differ.
    std::uint64_t renamed = 0;
};

struct PairedModels {
    /// Paired operators have one key, and no field differs by an invented name alone.
    std::array<std::vector<DiffItem>, 2> items;
    ModelComparison comparison;
};

Result<PairedModels> pairModels(const om::Model& before, const om::Model& after, const Task& task);

} // namespace ks::artifacts
