#pragma once

#include "core/workspace/workspace.h"

namespace ks::workspace {

/// Fails if a page with this tab reads the file, also as a part of a folder.
Result<> checkNotReadBy(const Tab& tab, const Path& output);

} // namespace ks::workspace
