#pragma once

#include "core/artifacts/artifact_format.h"

namespace ks::artifacts {

/// "TOY1", then one kernel for the operator Toy.
const ArtifactFormat& toyFormat();

} // namespace ks::artifacts
