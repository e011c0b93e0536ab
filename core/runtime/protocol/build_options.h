#pragma once

#include "core/base/text.h"

namespace ks::runtime {

/// Splits at spaces outside double quotes. The words keep their quotes, on which drivers disagree.
std::vector<std::string> optionWords(std::string_view options);

/// A worker reads no folder of the user's, so `-I` is taken out of the options. Its folders, joined to `base`, are
/// added to `folders`.
std::string takeIncludeFolders(const std::string& options, const Path& base, std::vector<Path>& folders);

} // namespace ks::runtime
