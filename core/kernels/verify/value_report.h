#pragma once

#include "core/kernels/verify/verified_run.h"
#include "core/os/file.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Enough to look through. Saving the buffers reads them whole.
constexpr std::uint64_t shownBytesOfBuffer = 16 * os::mebibyte;

constexpr const char* valueTableName = "values";

/// Lets go of all but the first `shownBytesOfBuffer` of each buffer.
void keepShownPart(VerifiedRun& run);

/// Adds what the run read back: a table of values, one of wrong elements, and each buffer to look at.
void addValues(present::Report& report, const std::shared_ptr<const VerifiedRun>& run);

} // namespace ks::kernels
