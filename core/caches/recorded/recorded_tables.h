#pragma once

#include "core/caches/recorded/recorded_answer.h"
#include "core/present/table.h"
#include "core/profiles/hotspots/profile_timeline.h"

namespace ks::caches {

using RecordedAnswerPtr = std::shared_ptr<const RecordedAnswer>;

/// Those up to the calls say what missed and what helps. The calls and those after them are the evidence.
std::vector<present::Table> recordedTables(
    const RecordedAnswerPtr& answer, const std::optional<RecordedComparison>& baseline);

/// For the timeline of the answer's profile: each call's outcome, and the way to its row.
profiles::CallNotes callNotesOf(const RecordedAnswerPtr& answer);

} // namespace ks::caches
