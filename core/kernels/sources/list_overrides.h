#pragma once

#include "core/kernels/sources/override_set.h"
#include "core/kernels/sources/source_tree.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

struct ListedOverride {
    /// A reverted override is listed for the sake of its variants.
    enum class State : std::uint8_t { On, Off, Reverted };

    Path path;
    std::string kernel;
    State state = State::On;
    bool originalChanged = false;
    std::size_t changedLines = 0;
    std::vector<std::string> variants;
};

struct OverrideList {
    std::vector<ListedOverride> overrides;
    /// Of those that are switched on.
    Problems problems;
};

constexpr const char* overridesTableName = "overrides";

OverrideList listOverrides(const OverrideSet& overrides);
present::Report report(const OverrideList& list);
/// The one table of that report.
present::Table tableOf(const OverrideList& list);
text::JsonOut toJson(const OverrideList& list);

/// Only the overrides of the tree's files.
OverrideSet overridesWithin(const SourceTree& tree, OverrideSet overrides);
/// A unified diff of what has changed in the originals since they were overridden.
std::string originalChangesOf(const OverrideSet& overrides);

} // namespace ks::kernels
