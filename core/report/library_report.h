#pragma once

#include "core/library/override_set.h"
#include "core/library/source_tree.h"
#include "core/platform/json.h"
#include "core/profile/compilation.h"
#include "core/report/report.h"

namespace ks {

/// A tree with overrides laid over it.
struct LibraryView {
    std::shared_ptr<const SourceTree> tree;
    Overrides overrides;
    /// Only kernels and files that hold this in their name or their text, in any letter case, are listed.
    std::string search;
};

/// With a search, its first table has the lines that match.
Report libraryReport(const LibraryView& view);
JsonOut toJson(const LibraryView& view);

Report overridesReport(const OverrideSet& overrides);
JsonOut toJson(const OverrideSet& overrides);

Report compilationReport(const Compilation& compilation);
JsonOut diagnosticsJson(const Problems& diagnostics);

} // namespace ks
