#pragma once

#include "core/base/task.h"
#include "core/os/file.h"

#include "core/text/found_files.h"
#include <set>

namespace ks::caches {

/// Whether the start of a text has the mark of some importer's recordings.
bool looksLikeRecording(std::string_view head);
/// Whether some importer reads the JSON whose first record has these keys.
bool isRecordOfRecording(const std::set<std::string>& keys);

/// The logs among a folder's files, in the order in which they were written.
std::vector<Path> logsAmong(const std::vector<text::FoundFile>& files, const Task& task);

} // namespace ks::caches
