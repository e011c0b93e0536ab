#pragma once

#include "core/documents/document_kind.h"
#include "widgets/common/page.h"

namespace ks {

class DevicePicker;
class EditStore;

/// What pages are made with.
struct PageParts {
    Navigator& navigator;
    EditStore& edits;
    const DevicePicker& devices;
};

/// The page for a tab, not yet loaded. A file that cannot be opened gets a page that says why, so that a
/// workspace keeps its tab.
std::unique_ptr<Page> makePage(const PageParts& parts, const workspace::Tab& tab);

/// As documentKindOf, but a file that exists only as an edit counts too.
Result<documents::DocumentKind> kindToOpen(const Path& path, const EditStore& edits);

} // namespace ks
