#pragma once

#include "core/artifacts/diff/diff.h"

namespace ks::kernels {

/// A setting of a profile, a kernel of a capture, or a row of a tuner file.
struct ItemChange {
    artifacts::ChangeKind change = artifacts::ChangeKind::Changed;
    std::string name;
    std::vector<artifacts::FieldChange> fields;
};

using ItemChanges = std::vector<ItemChange>;
/// The fields of each item, by name.
using NamedItems = std::map<std::string, std::map<std::string, std::string>>;

ItemChanges changesBetweenItems(const NamedItems& before, const NamedItems& after);
present::Table changeTableOf(const ItemChanges& changes);
/// "added", "removed" and "changed", as for artifacts. `kind` names what an item is.
text::JsonOut changesJson(const ItemChanges& changes, std::string_view kind);

} // namespace ks::kernels
