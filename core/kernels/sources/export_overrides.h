#pragma once

#include "core/kernels/sources/override_set.h"
#include "core/text/json.h"

namespace ks::kernels {

struct ExportedOverrides {
    /// For oneDNN's variable.
    std::string value;
    std::vector<Path> written;
    Problems problems;

    /// Sets the variable in a POSIX shell, or on Windows in the Command Prompt.
    std::string shellLine() const;
};

/// oneDNN reads files, so the overrides that are switched on are written into the folder.
Result<ExportedOverrides> exportOverrides(const OverrideSet& overrides, const Path& folder);
text::JsonOut toJson(const ExportedOverrides& exported);

struct Patch {
    /// Where to apply it: the top of the checkout, or else the folder that holds all its files.
    Path folder;
    std::string text;
};

/// The changes of the overrides that are switched on, since each was made.
Result<Patch> patchOf(const OverrideSet& overrides);
text::JsonOut toJson(const Patch& patch);

} // namespace ks::kernels
