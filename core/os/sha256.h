#pragma once

#include "core/os/file.h"

namespace ks::os {

/// Digests are 64 lower-case hex digits.
std::string sha256(std::string_view bytes);
Result<std::string> sha256(const File& file, ByteRange range, const Task& task);
Result<std::string> sha256OfFile(const Path& path, const Task& task);

} // namespace ks::os
