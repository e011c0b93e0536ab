#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/formats.h"
#include "core/artifacts/pack/binary_resources.h"

namespace ks::artifacts {

struct ReadOptions {
    bool hash = false;
    /// Overrules what the content of a named file says.
    const ArtifactFormat* as = nullptr;
    FormatList formats = artifactFormats();
    /// Gives each pack in a folder the digest of its code.
    bool hashCode = false;
    /// Gives Triton's packs their registers and occupancy.
    BinaryMeter meter = nullptr;
};

FileHead headOf(const os::File& file);
/// Null if no format recognises the first bytes. A pack has no such mark, so it is not told here.
const ArtifactFormat* recogniseFormat(const FileHead& head, FormatList formats);
const ArtifactFormat* recogniseFormat(const os::File& file);
/// Whether the first character that is not space opens a JSON object or list.
bool startsLikeJson(const os::File& file);
/// What a file is that resembles an artifact, or is often mistaken for one.
std::optional<Text> describeForeign(const os::File& file);

/// Reads one named file. Damage is a problem of the artifact; only a file of no known kind is an error.
Result<Artifact> readArtifact(const Path& path, const ReadOptions& options, const Task& task);

} // namespace ks::artifacts
