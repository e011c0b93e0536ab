#pragma once

#include "core/base/task.h"
#include "core/os/file.h"

#include <set>

namespace ks::caches {

/// Whether the start of a text has the mark of some importer's recordings.
bool looksLikeRecording(std::string_view head);
/// Whether some importer reads the JSON whose first record has these keys.
bool isRecordOfRecording(const std::set<std::string>& keys);

/// The files below a folder that an importer knows by name, or else its logs, in the order in which they were written.
std::vector<Path> recordingsIn(const Path& folder, const Task& task);

} // namespace ks::caches
