#pragma once

#include "core/library/kernel_library.h"
#include "core/workspace/workspace.h"

namespace ks {

/// The launch file and every file that it reads, as far as they can be told.
std::vector<Path> inputsOfLaunch(const Path& launch, const Overrides& overrides);
/// Those named in the question. What is read from a folder is known only after the study.
std::vector<Path> inputsOf(const CacheQuestion& question);

/// Fails if a page with this tab reads the file, also as a part of a folder.
Result<> checkNotReadBy(const Tab& tab, const Path& output);

} // namespace ks
