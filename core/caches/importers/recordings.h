#pragma once

#include "core/base/task.h"
#include "core/os/file.h"

namespace ks::caches {

/// Whether the start of a text is that of a log or a profile.
bool looksLikeRecording(std::string_view head);

/// The kernel tables below a folder, or else its logs, in the order in which they were written. A PyTorch profile
/// holds its rows twice, and only one copy is taken.
std::vector<Path> recordingsIn(const Path& folder, const Task& task);

} // namespace ks::caches
