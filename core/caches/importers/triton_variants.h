#pragma once

#include "core/artifacts/triton/triton_pack.h"
#include "core/caches/compiles/compiles.h"

namespace ks::caches {

/// Gives each pack a cause. A kernel's packs are split by target, those groups by release, and so on down Triton's key:
/// the first pack of each new group has the cause of the step that made it. So the counts do not depend on the order,
/// which a copy of the folder loses. A key that several caches hold counts once.
void addTritonVariants(std::vector<const artifacts::TritonPack*> packs, Compiles& compiles, const Task& task);

} // namespace ks::caches
