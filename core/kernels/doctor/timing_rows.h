#pragma once

#include "core/kernels/doctor/examination.h"

namespace ks::kernels {

// The rows that ask whether times on the device can be trusted.

Result<RowOutcome> tryClock(Examination& examination);
Result<RowOutcome> tryWarmUp(Examination& examination);
Result<RowOutcome> tryAa(Examination& examination);
Result<RowOutcome> tryAb(Examination& examination);

} // namespace ks::kernels
