#pragma once

#include "core/kernels/verify/input_check.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Names the degenerate inputs behind a verdict, and says whether it also held on random values.
void addInputFacts(present::Facts& facts, const InputCheck& inputs);

} // namespace ks::kernels
