#pragma once

#include "core/caches/match/compare.h"
#include "core/caches/match/pair_file.h"

namespace ks::caches {

struct ComparePairsRequest {
    /// Lines of `{"entry", "request"}`.
    Path file;
    /// GE's by default.
    std::optional<RuleSet> rules;
};

/// A file may hold a million pairs, so each is compared only when its row or its JSON is asked for.
struct ComparePairsResult {
    std::shared_ptr<const std::vector<PairLine>> pairs;
    RuleSet rules = RuleSet::Ge;
};

Result<ComparePairsResult> comparePairs(const ComparePairsRequest& request, const Task& task);
present::CommandLine commandLine(const ComparePairsRequest& request);
/// One verdict a row.
present::Report report(const ComparePairsResult& result);
/// The JSON answer has one line for each of the result's pairs.
text::JsonOut toJson(const ComparePairsResult& result, const PairLine& pair);

} // namespace ks::caches
