#pragma once

#include "core/artifacts/inventory.h"

namespace ks::artifacts {

/// Of the files in two folders that belong to no pack, store or model, those that only one has, or that differ.
/// Each is named by its path below the folder.
Result<std::vector<std::string>> differingOtherFiles(const Inventory& before, const Inventory& after, const Task& task);

} // namespace ks::artifacts
