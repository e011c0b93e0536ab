#pragma once

#include "core/cache/descriptor_part.h"
#include "core/cache/rules.h"
#include "core/report/report.h"
#include "core/traces/pair_file.h"

namespace ks {

/// The verdict in one sentence.
Text verdictText(const Comparison& comparison);
/// "input 1, dimension 0".
Text whereText(const Difference& difference);
/// One of its two values.
Text sideText(const Difference& difference, const Value& value);
/// "16, was 24".
Text changeText(const Difference& difference);
/// "attribute ih: 16, was 24; attribute oh: 16, was 24".
Text changesText(const std::vector<Difference>& differences);
JsonOut toJson(const std::vector<Difference>& differences);
/// Whether it is tested first, and any quirk behind it.
Text differenceNote(const Difference& difference, bool first);
Text partLabel(const Part& part);
/// The rule, and so the reason for the verdict.
Text quirkText(Quirk quirk);

/// Every difference, and the smallest change to the entry that would match.
/// Why a hit cannot be promised: a side is cut short, and the difference may lie past the cut.
std::optional<Text> whyUndecided(const Descriptor& entry, const Descriptor& request, RuleSet rules);
Report comparisonReport(const Descriptor& entry, const Descriptor& request, RuleSet rules);
JsonOut comparisonJson(const Descriptor& entry, const Descriptor& request, RuleSet rules);

/// One verdict a row.
Report pairsReport(std::vector<DescriptorPair> pairs, RuleSet rules);

} // namespace ks
