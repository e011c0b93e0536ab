#pragma once

#include "core/base/result.h"

namespace ks::documents {

/// Fails if the output is one of the inputs, or is read through one: as a part of a folder, or by a launch.
Result<> checkNotReadThrough(const std::vector<Path>& inputs, const Path& output);

} // namespace ks::documents
