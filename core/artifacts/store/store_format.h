#pragma once

#include "core/artifacts/artifact_format.h"

namespace ks::artifacts {

const ArtifactFormat& soStoreFormat();
const ArtifactFormat& kernelStoreFormat();

/// Whether it starts like a store of either kind.
bool isStoreFile(const os::File& file);

} // namespace ks::artifacts
