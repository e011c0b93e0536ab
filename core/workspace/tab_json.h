#pragma once

#include "core/text/json_field.h"
#include "core/workspace/workspace.h"

namespace ks::workspace {

/// Paths are written relative to `file`, the workspace.
text::JsonOut tabJson(const Tab& tab, const Path& file);
Result<Tab> readTab(const text::JsonField& field, const Path& file);

} // namespace ks::workspace
