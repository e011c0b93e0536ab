#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/triton/triton_pack.h"

namespace ks::artifacts {

/// Artifact::as<TritonPack> gives the pack back.
std::shared_ptr<const ArtifactContent> tritonContent(TritonPack pack);

/// The whole of a file beside the metadata.
PayloadRef payloadOfFile(const os::FileSlice& file);

} // namespace ks::artifacts
