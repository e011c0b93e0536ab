#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include <vector>

namespace ks::profiles {

/// Whether the start of a file has a line of CANN's. One is enough.
bool isCannLog(const Path& file);

/// The files themselves, and the logs below the folders and archives, in the order in which they were written.
/// A folder without a log is an error.
Result<std::vector<Path>> logFilesAt(const std::vector<Path>& paths, const Task& task);

} // namespace ks::profiles
