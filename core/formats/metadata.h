#pragma once

#include "core/formats/artifact.h"
#include "core/platform/json.h"

namespace ks {

/// A pack's whole JSON and `.info` file, or the attributes of each of a model's definitions. A store has none.
std::vector<OutlineNode> metadataOf(const Artifact& artifact);

} // namespace ks
