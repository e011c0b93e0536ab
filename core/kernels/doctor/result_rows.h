#pragma once

#include "core/kernels/doctor/examination.h"

namespace ks::kernels {

// The rows that ask whether the device and its driver give the right results.

Result<RowOutcome> tryBuild(Examination& examination);
Result<RowOutcome> tryLaunch(Examination& examination);
Result<RowOutcome> tryGuards(Examination& examination);
Result<RowOutcome> tryImages(Examination& examination);
Result<RowOutcome> tryPrintf(Examination& examination);
Result<RowOutcome> tryTuning(Examination& examination);
Result<RowOutcome> tryCapture(Examination& examination);
Result<RowOutcome> tryRegisters(Examination& examination);

/// A launch of many work-groups, which expects what the host has computed. Its kernel is wrong in one work-group if
/// the define WRONG is not 0.
Result<Path> writeCheckedLaunch(const Examination& examination, const std::string& moreKeys = {});

} // namespace ks::kernels
