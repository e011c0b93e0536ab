#pragma once

#include "core/caches/explain/explanation.h"

namespace ks::caches {

/// "input 0, dimension 3".
Text slotText(const Slot& slot);
Text rulesText(RuleSet rules);
/// "16", "9 to 16" or "9 or more".
Text fittingText(const CapacityRange& fitting);

/// The request's entry and the request as the rules see them, without what either source leaves out. It must have one.
std::pair<descriptor::Descriptor, descriptor::Descriptor> pairAt(const Explanation& explanation, EventId request);
/// How the request differs from its nearest entry. Empty if it has none.
std::vector<descriptor::Difference> differencesAt(const Explanation& explanation, EventId request);
/// How the cause is known.
Text evidenceText(const Explanation& explanation, const Cause& cause);
/// Why one request missed: "attribute ih: 16, was 24".
Text missText(const Explanation& explanation, EventId request);
/// "40 misses of Conv2D; only input 0, dimension 3 varies, 48 to 360; one entry with that range covers them".
Text causeText(const Explanation& explanation, std::size_t cause);
/// For a verdict: where that would be a list of fields, it only names the first.
Text briefCauseText(const Explanation& explanation, std::size_t cause);

// The same in parts, for columns.
/// The field that differs, or else the reason.
Text causeFieldText(const Explanation& explanation, const Cause& cause);
/// "48 to 360", or how the first miss differs.
Text causeValuesText(const Explanation& explanation, const Cause& cause);
Text otherFieldsText(const Cause& cause);

} // namespace ks::caches
