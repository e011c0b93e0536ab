#pragma once

#include "core/caches/explain/explain.h"
#include "core/caches/importers/singleop/singleop.h"

namespace ks::caches {

/// What a file of suggested entries holds, and what it is worth.
struct SuggestionExport : SingleOpLosses {
    /// Simulated, with the file's entries in a frozen cache.
    std::uint64_t missesAfter = 0;
};

/// For `atc --singleop` if the name ends in .json, else one descriptor a line.
Result<SuggestionExport> saveSuggestions(const ReplayResult& result, const Path& path, const Task& task);

Text exportText(const SuggestionExport& exported, const Path& path);
text::JsonOut toJson(const SuggestionExport& exported);

} // namespace ks::caches
