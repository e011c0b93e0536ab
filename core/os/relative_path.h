#pragma once

#include "core/base/text.h"

namespace ks::os {

/// How a saved file names another: relative to itself, so that the two can move together. A remote file is
/// named in full, as HOST:/PATH.
std::string pathFrom(const Path& savedFile, const Path& target);
/// The resolved path that such a name stands for.
Path pathIn(const Path& savedFile, const std::string& name);
/// The same for a name in a file of that folder, but not resolved.
Path pathBeside(const Path& folder, const std::string& name);

} // namespace ks::os
