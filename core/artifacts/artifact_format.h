#pragma once

#include "core/os/file.h"

namespace ks::artifacts {

struct Artifact;

/// What a file is recognised by.
struct FileHead {
    static constexpr std::uint64_t mostBytes = 256;

    std::string bytes;
    std::uint64_t fileSize = 0;
    /// It was met in a folder and not named by the user, so a weak likeness is not enough.
    bool foundInFolder = false;
};

/// One kind of file. To add one, implement this and an ArtifactContent, and list it in formats.cpp.
class ArtifactFormat {
public:
    virtual ~ArtifactFormat() = default;

    /// As `--as`, JSON and saved workspaces spell it, in lower case. It never changes once it is released.
    virtual std::string_view name() const = 0;
    /// As the window lists it.
    virtual Text title() const = 0;
    virtual bool recognises(const FileHead& head) const = 0;
    /// The user can force a format on any file. Damage goes into the artifact's problems and is no error.
    /// With `hash`, the payloads are read too, and get their digests.
    virtual Result<Artifact> read(const os::File& file, bool hash, const Task& task) const = 0;
};

} // namespace ks::artifacts
