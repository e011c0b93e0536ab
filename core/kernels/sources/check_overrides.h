#pragma once

#include "core/kernels/sources/onednn_variable.h"
#include "core/kernels/sources/override_set.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

struct CheckOverridesRequest {
    /// A workspace's overrides. Those that are switched on are checked.
    OverrideSet overrides;
    /// A value of oneDNN's variable, to check with the files that it names.
    std::optional<std::string> variable;
};

struct OverrideCheck {
    Problems problems;

    bool failed() const { return hasErrors(problems); }
};

/// Says what the oneDNN in `tree` would make of the overrides.
OverrideCheck checkOverrides(const SourceTree& tree, const CheckOverridesRequest& request);
present::Report report(const OverrideCheck& check);
text::JsonOut toJson(const OverrideCheck& check);

/// What is wrong with one override: that its original has changed, and what oneDNN would make of it.
Problems checkOverride(const OverrideSet& overrides, const Path& path);
/// The same, for each one that is switched on.
Problems checkActiveOverrides(const OverrideSet& overrides);

/// oneDNN looks an override up by the kernel that it is creating, so each kernel that both texts define needs an entry.
/// The chosen one comes first. With none in common, the original's are named, and the check says what is missing.
std::vector<std::string> kernelsToName(const OverrideSet& overrides, const Path& path);

} // namespace ks::kernels
