#pragma once

#include "core/artifacts/artifact.h"
#include "core/text/json.h"

namespace ks::artifacts {

/// A pack's whole JSON and `.info` file, or the attributes of each of a model's definitions. A store has none.
std::vector<text::OutlineNode> metadataOf(const Artifact& artifact);

} // namespace ks::artifacts
