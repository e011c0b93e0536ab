#pragma once

#include "core/base/path.h"

namespace ks::os {

/// What a shell of Windows leaves to each program: * and ? in the last name of a local path, in any letter case. A path
/// that matches nothing stays as it is.
std::vector<Path> withWildcardsExpanded(const std::vector<Path>& typed);

} // namespace ks::os
