#pragma once

#include "core/base/text.h"

namespace ks::os {

/// How a saved file names another: relative to itself, so that the two can move together.
std::string pathFrom(const Path& savedFile, const Path& target);
/// The resolved path that such a name stands for.
Path pathIn(const Path& savedFile, const std::string& name);

} // namespace ks::os
