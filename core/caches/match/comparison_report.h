#pragma once

#include "core/caches/match/descriptor_part.h"
#include "core/caches/match/pair_file.h"
#include "core/caches/match/rules.h"
#include "core/present/report.h"

namespace ks::caches {

/// The verdict in one sentence.
Text verdictText(const descriptor::Comparison& comparison);
/// "input 1, dimension 0".
Text whereText(const descriptor::Difference& difference);
/// One of its two values.
Text sideText(const descriptor::Difference& difference, const descriptor::Value& value);
/// "16, was 24".
Text changeText(const descriptor::Difference& difference);
/// "attribute ih: 16, was 24; attribute oh: 16, was 24".
Text changesText(const std::vector<descriptor::Difference>& differences);
text::JsonOut toJson(const std::vector<descriptor::Difference>& differences);
/// Whether it is tested first, and any quirk behind it.
Text differenceNote(const descriptor::Difference& difference, bool first);
Text partLabel(const Part& part);
/// The rule, and so the reason for the verdict.
Text quirkText(descriptor::Quirk quirk);

/// Every difference, and the smallest change to the entry that would match.
/// Why a hit cannot be promised: a side is cut short, and the difference may lie past the cut.
std::optional<Text> whyUndecided(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules);
present::Report comparisonReport(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules);
text::JsonOut comparisonJson(const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules);

/// One verdict a row.
present::Report pairsReport(std::vector<PairLine> pairs, RuleSet rules);

} // namespace ks::caches
