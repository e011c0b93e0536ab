#pragma once

#include "core/documents/document_kind.h"
#include "core/workspace/workspace.h"

namespace ks::workspace {

/// The tab that shows a file or folder of this kind. A workspace is no tab, and is not for this.
Result<Tab> tabForFile(const Path& path, documents::DocumentKind kind);

} // namespace ks::workspace
