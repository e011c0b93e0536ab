#pragma once

#include "core/profile/input_check.h"
#include "core/report/report.h"

namespace ks {

/// Names the degenerate inputs behind a verdict, and says whether it also held on random values.
void addInputFacts(Facts& facts, const InputCheck& inputs);

} // namespace ks
