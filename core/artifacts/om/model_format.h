#pragma once

#include "core/artifacts/artifact_format.h"

namespace ks::artifacts {

const ArtifactFormat& modelFormat();

} // namespace ks::artifacts
