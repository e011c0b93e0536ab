#pragma once

#include "core/artifacts/inventory.h"
#include "core/present/report.h"

namespace ks::artifacts {

constexpr const char* artifactTableName = "artifacts";

present::Report artifactReport(const ArtifactPtr& artifact);
/// One row for each artifact. `withGroups` also says why there are so many packs.
present::Report inventoryReport(const std::shared_ptr<const Inventory>& inventory, bool withGroups);

/// An error for each pack that the inventory's loader would refuse, and then its own problems.
Problems problemsWithRefusals(const Inventory& inventory);

/// The summary alone, for a row's details.
present::Facts artifactFacts(const Artifact& artifact);

} // namespace ks::artifacts
