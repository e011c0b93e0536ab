#pragma once

#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

/// "I/N", with I from 1 to N or from 0 to N - 1, as job arrays count either way.
Result<Shard> parseShard(std::string_view text);

/// Joins results of one launch, device model and driver, and saves them. They have no finalists: only a run on one
/// device can time those side by side.
Result<Tuning> mergeTunings(const std::vector<Path>& files, const Path& output);

} // namespace ks::kernels
