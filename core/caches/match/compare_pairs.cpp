#include "core/caches/match/compare_pairs.h"

#include "core/caches/match/difference_text.h"
#include "core/caches/match/matcher.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::caches {

Result<ComparePairsResult> comparePairs(const ComparePairsRequest& request, const Task& task)
{
    KS_TRY(pairs, readPairFile(request.file, task));
    return ComparePairsResult{
        std::make_shared<const std::vector<PairLine>>(std::move(pairs)), request.rules.value_or(RuleSet::Ge)};
}

present::CommandLine commandLine(const ComparePairsRequest& request)
{
    return present::CommandLine("compare")
        .fileOption("--pairs", request.file)
        .option("--rules", flagValueOf(request.rules));
}

present::Report report(const ComparePairsResult& result)
{
    const std::vector<PairLine>& pairs = *result.pairs;
    const RuleSet rules = result.rules;
    const auto hits = static_cast<std::uint64_t>(std::ranges::count_if(
        pairs, [=](const PairLine& pair) { return compare(rules, pair.entry, pair.request).matches(); }));
    present::Report made{
        Text::tr("%1 of %2 entries serve their request", present::countText(hits), present::countText(pairs.size()))};
    made.tables.push_back(present::TableOf<PairLine>("pairs", Text::tr("Pairs"), result.pairs)
            .number(Text::tr("Line"),
                [](const PairLine& pair) { return pair.line > 0 ? present::Cell(pair.line) : present::Cell(); })
            .words(Text::tr("Operator"), [](const PairLine& pair) { return pair.request.opType; })
            .words(Text::tr("Verdict"),
                [=](const PairLine& pair) {
                    const descriptor::Comparison comparison = compare(rules, pair.entry, pair.request);
                    return present::Cell(
                        verdictText(comparison), comparison.matches() ? Severity::Success : Severity::Error);
                })
            .links([=](const PairLine& pair, present::RowLinks& links) {
                links.add(descriptor::DescriptorPair{pair.entry, pair.request});
                links.add(rules);
            })
            .build(Text::tr("The file holds no pairs.")));
    return made;
}

text::JsonOut toJson(const ComparePairsResult& result, const PairLine& pair)
{
    return toJson(compareDescriptors(pair.entry, pair.request, result.rules));
}

} // namespace ks::caches
