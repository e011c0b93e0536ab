#pragma once

#include "core/artifacts/artifact.h"

namespace ks::artifacts {

struct ReadOptions {
    bool hash = false;
    /// Overrules what the content of a named file says.
    std::optional<ArtifactKind> as;
};

/// The kind of a store or model, from its first bytes. Packs are text, and are not told here.
std::optional<ArtifactKind> sniffBinary(const os::File& file);
/// Whether the first character that is not space opens a JSON object or list.
bool startsLikeJson(const os::File& file);
/// What a file is that resembles an artifact, or is often mistaken for one.
std::optional<Text> describeForeign(const os::File& file);

/// Reads one named file. Damage is a problem of the artifact; only a file of no known kind is an error.
Result<Artifact> readArtifact(const Path& path, const ReadOptions& options, const Task& task);

/// Reads a `.json` file met in a folder. Nothing if it is no pack, and no wreck of one.
std::optional<Artifact> readPossiblePack(const Path& path, PackOptions options, const Task& task);

} // namespace ks::artifacts
