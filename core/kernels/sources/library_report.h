#pragma once

#include "core/kernels/device/compilation.h"
#include "core/kernels/sources/override_set.h"
#include "core/kernels/sources/source_tree.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// A row that leads to a file to override, and the kernel that it is wanted for.
struct SourceLink {
    Path file;
    std::string kernel;
};

/// A tree with overrides laid over it.
struct LibraryView {
    std::shared_ptr<const SourceTree> tree;
    Overrides overrides;
    /// Only kernels and files that hold this in their name or their text, in any letter case, are listed.
    std::string search;
};

/// With a search, its first table has the lines that match.
present::Report libraryReport(const LibraryView& view);
text::JsonOut toJson(const LibraryView& view);

present::Report overridesReport(const OverrideSet& overrides);
text::JsonOut toJson(const OverrideSet& overrides);

present::Report compilationReport(const Compilation& compilation);
text::JsonOut diagnosticsJson(const Problems& diagnostics);

} // namespace ks::kernels
