#pragma once

#include "widgets/page_type.h"

namespace ks {

/// For reading a workspace.
std::vector<tabs::TabType> tabTypes();

/// Null if no page opens it. It may read the file.
const PageType* pageTypeFor(const Document& document);

/// The page for a tab, not yet loaded. Where only the content of a file can tell, that is an OpeningPage.
PagePtr makePage(const PageParts& parts, const tabs::Tab& tab);

} // namespace ks
