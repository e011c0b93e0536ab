#pragma once

#include "core/base/path.h"

#include <filesystem>

// For code that calls the system. tools/check_layers.sh says which may include this.

namespace ks {

/// A plain std::string would be read in the local code page on Windows.
inline std::filesystem::path toNative(const Path& path)
{
    return std::u8string(path.utf8().begin(), path.utf8().end());
}

inline Path fromNative(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return std::string(text.begin(), text.end());
}

} // namespace ks
