#pragma once

#include "core/base/path.h"

#include <filesystem>

// For code that calls the system. tools/check_layers.sh says which may include this.

namespace ks {

/// The name that the system takes, as UTF-8. On Windows it has backslashes and, if it is long, is absolute and marked
/// with "\\?\".
std::string nativeName(const Path& path);

/// For streams. A plain std::string would be read in the local code page on Windows.
std::filesystem::path toNative(const Path& path);
Path fromNative(const std::filesystem::path& path);

} // namespace ks
