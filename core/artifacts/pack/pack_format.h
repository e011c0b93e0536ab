#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/pack/pack.h"

namespace ks::artifacts {

const ArtifactFormat& packFormat();

/// Of Ascend's compilers, of AKG or of Triton.
Result<Artifact> readPackFile(const Path& path, PackOptions options, const Task& task);

/// Reads a `.json` file met in a folder. Nothing if it is neither a pack nor broken JSON beside a kernel binary.
std::optional<Artifact> readPossiblePack(const Path& path, PackOptions options, const Task& task);

/// True also of a pack whose JSON cannot be read.
bool countsAsPack(const Artifact& artifact);

} // namespace ks::artifacts
