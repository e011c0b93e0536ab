#pragma once

#include "core/kernels/doctor/examination.h"

namespace ks::kernels {

// The rows that ask whether the device outlives a faulty kernel. They can reset a GPU.

Result<RowOutcome> tryCrash(Examination& examination);
Result<RowOutcome> tryHang(Examination& examination);

} // namespace ks::kernels
