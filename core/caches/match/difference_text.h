#pragma once

#include "core/caches/match/descriptor_part.h"
#include "core/caches/match/rules.h"
#include "core/present/report.h"
#include "core/text/json.h"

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

} // namespace ks::caches
