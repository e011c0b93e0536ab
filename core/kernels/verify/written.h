#pragma once

#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {

/// How many elements a BufferOutcome::changed marks.
std::uint64_t countChanged(std::string_view bits);
/// One past the last of them.
std::uint64_t endOfChanged(std::string_view bits);
bool isChanged(std::string_view bits, std::uint64_t element);

/// For a run that has marked its changes. A zero may have been written over a zero, so a launch with blank buffers is
/// repeated with poison in those. Poison may land in an index or a lock, so that is done only on a CPU, and the session
/// is then of no further use.
WrittenElements countWritten(DeviceSession& session, const VerifiedRun& run);

} // namespace ks::kernels
