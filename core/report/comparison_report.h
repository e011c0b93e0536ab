#pragma once

#include "core/cache/descriptor_part.h"
#include "core/report/report.h"
#include "core/traces/descriptor_file.h"

namespace ks {

/// The verdict in one sentence.
Text verdictText(const Comparison& comparison);
/// "input 1, dimension 0".
Text whereText(const Difference& difference);
/// Whether GE tests it first, and any quirk behind it.
Text differenceNote(const Difference& difference, bool first);
Text partLabel(const Part& part);
/// The rule, and so the reason for the verdict.
Text quirkText(Quirk quirk);

/// Every difference, and the smallest change to the entry that would match.
Report comparisonReport(const Descriptor& entry, const Descriptor& request);
JsonOut comparisonJson(const Descriptor& entry, const Descriptor& request);

/// One verdict a row.
Report pairsReport(std::vector<DescriptorPair> pairs);

} // namespace ks
