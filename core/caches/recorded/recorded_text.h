#pragma once

#include "core/caches/recorded/recorded_answer.h"

namespace ks::caches {

/// "dim 0 of self", or a cause that is no argument's in a few words.
Text whyText(const RecordedAnswer& answer, CallPlace miss);
/// "8 to 64" or "for example 32 instead of 16". It may be empty.
Text valuesText(const RecordedAnswer& answer, const RecordedCause& cause);
/// Why one call missed.
Text missText(const RecordedAnswer& answer, CallPlace miss);
/// "12 unserved calls of aclnnMul; ...".
Text causeText(const RecordedAnswer& answer, const RecordedCause& cause);
/// What a cause means and how it is known, in a sentence or two.
Text meaningOf(const RecordedAnswer& answer, MissCause cause);

} // namespace ks::caches
