#pragma once

#include "core/platform/json_field.h"
#include "core/workspace/workspace.h"

namespace ks {

/// Paths are written relative to `file`, the workspace.
JsonOut tabJson(const Tab& tab, const Path& file);
Result<Tab> readTab(const JsonField& field, const Path& file);

} // namespace ks
