#pragma once

#include "core/kernels/sources/onednn_variable.h"
#include "core/kernels/sources/override_set.h"

namespace ks::kernels {

/// What is wrong with one override: that its original has changed, and what oneDNN would make of it.
Problems checkOverride(const OverrideSet& overrides, const Path& path);

/// Takes the files that oneDNN's variable names as overrides, or else changes nothing. Returns what it passed over.
Result<Problems> importOverrides(OverrideSet& overrides, const SourceTree& tree, std::string_view value);

/// Removes the override of a kernel or a file, whose text stays as a variant; or else only one of its variants.
Result<> removeOverride(OverrideSet& overrides, const std::string& name, const std::optional<std::string>& variant);

struct ExportedOverrides {
    std::string value;
    std::vector<Path> written;
    Problems problems;
};

/// oneDNN reads files, so those that are switched on are written into the folder.
Result<ExportedOverrides> exportOverrides(const OverrideSet& overrides, const Path& folder);

struct Patch {
    /// Where to apply it: the top of the checkout, or else the folder that holds all its files.
    Path folder;
    std::string text;
};

/// The changes of those that are switched on, since each was made.
Result<Patch> patchOf(const OverrideSet& overrides);

} // namespace ks::kernels
