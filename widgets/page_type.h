#pragma once

#include "core/documents/document_kind.h"
#include "core/tabs/file_tab.h"
#include "widgets/common/page.h"
#include "widgets/workbench.h"

namespace ks {

class DevicePicker;
class EditStore;
struct KernelTools;

using PagePtr = std::unique_ptr<Page>;

/// What pages are made with.
struct PageParts {
    Workbench& workbench;
    EditStore& edits;
    const DevicePicker& devices;
    KernelTools& kernelTools;
};

/// A file or folder that the user opens. It has no kind if the core does not know it.
struct Document {
    Path path;
    std::optional<documents::DocumentKind> kind;
};

/// One kind of page. widgets/page_types.cpp lists them all.
struct PageType {
    /// Its tag in a saved workspace. A page that keeps nothing but its file needs none of its own.
    tabs::TabType tab = tabs::tabTypeOf<tabs::FileTab>();
    /// Null if only commands and links lead to it.
    std::function<bool(const Document&)> opens;
    /// The tab for a document that it opens.
    std::function<Result<tabs::Tab>(const Document&)> tabFor = [](const Document& document) {
        return tabs::Tab(tabs::FileTab{document.path});
    };
    /// The page, not yet loaded.
    std::function<PagePtr(const PageParts&, const tabs::Tab&)> make;
};

inline std::function<bool(const Document&)> ofKind(documents::DocumentKind kind)
{
    return [kind](const Document& document) { return document.kind == kind; };
}

} // namespace ks
