#pragma once

#include "core/artifacts/inventory.h"
#include "core/artifacts/pack/pack_groups.h"

namespace ks::artifacts {

/// "Operator", as the folder's table heads that column.
Text headingOf(PackKey key);
/// The start of a digest, and any other key whole.
std::string shownKey(const std::string& value, PackKey key);

/// Adds why the folder has so many packs: the verdict, its facts and figures, and a table for each way to group them.
void addPackGroups(present::Report& report, const InventoryPtr& inventory);
/// Every group, also those of one pack. Its name is "by-" and the key's.
present::Table groupTable(const InventoryPtr& inventory, PackKey key);

} // namespace ks::artifacts
