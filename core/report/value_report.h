#pragma once

#include "core/platform/file.h"
#include "core/profile/run_result.h"
#include "core/report/report.h"

namespace ks {

/// Enough to look through. Saving the buffers reads them whole.
constexpr std::uint64_t shownBytesOfBuffer = 16 * mebibyte;

void keepShownPart(RunResult& run);

/// Adds what the run read back: a table of values, one of wrong elements, and a heat map of each buffer with at most
/// `mapSide` tiles a side.
void addValues(Report& report, const std::shared_ptr<const RunResult>& run, std::size_t mapSide);

} // namespace ks
