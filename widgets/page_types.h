#pragma once

#include "widgets/page_type.h"

namespace ks {

/// For reading a workspace.
std::vector<tabs::TabType> tabTypes();

/// As documentKindOf, but a file that exists only as an edit counts too.
Result<documents::DocumentKind> kindToOpen(const Path& path, const EditStore& edits);
/// Null if no page opens it.
const PageType* pageTypeFor(const Document& document);

/// The page for a tab, not yet loaded. A file that cannot be opened gets a page that says why, so that a
/// workspace keeps its tab.
PagePtr makePage(const PageParts& parts, const tabs::Tab& tab);

} // namespace ks
