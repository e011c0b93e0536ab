#pragma once

#include "core/base/path.h"
#include "core/base/task.h"
#include <vector>

namespace ks::text {

/// A file that was met in a folder.
struct FoundFile {
    Path path;
    /// In lower case, and without the suffix of its compression.
    std::string plainName;
};

std::string plainNameOf(const Path& file);
/// At any depth. Links to folders are not followed.
std::vector<FoundFile> filesBelow(const Path& folder, const Task& task);

bool isNamedAsLog(const FoundFile& file);
/// In the order in which they were written.
void putRotatedLogsInOrder(std::vector<Path>& logs);

} // namespace ks::text
