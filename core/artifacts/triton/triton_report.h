#pragma once

#include "core/artifacts/inventory.h"
#include "core/artifacts/triton/triton_pack.h"
#include "core/present/report.h"

namespace ks::artifacts {

present::Facts tritonFacts(const TritonPack& pack);
present::Report tritonReport(const TritonPack& pack);

std::vector<const TritonPack*> tritonPacksAmong(std::span<const ArtifactPtr> artifacts);

/// Adds a table of a folder's Triton packs, if it has any. Where it has nothing else, that replaces the table of
/// artifacts.
void addTritonPacks(present::Report& report, const InventoryPtr& inventory);

/// What a moved cache does, and how to fix it.
Text relocationText(std::uint64_t packs);

} // namespace ks::artifacts
