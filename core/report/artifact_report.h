#pragma once

#include "core/formats/inventory.h"
#include "core/report/report.h"

namespace ks {

Report artifactReport(const ArtifactPtr& artifact);
/// One row for each artifact.
Report inventoryReport(const std::shared_ptr<const Inventory>& inventory);

/// An error for each pack that the inventory's loader would refuse, and then its own problems.
Problems problemsWithRefusals(const Inventory& inventory);

/// The summary alone, for a row's details.
Facts artifactFacts(const Artifact& artifact);

} // namespace ks
