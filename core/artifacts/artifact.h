#pragma once

#include "core/artifacts/om/model.h"
#include "core/artifacts/pack/pack.h"

namespace ks::artifacts {

enum class ArtifactKind : std::uint8_t { Pack, SoStore, KernelStore, Model };

/// "pack", "so-store", "kernel-store", "om".
std::string_view nameOf(ArtifactKind kind);
std::optional<ArtifactKind> artifactKindNamed(std::string_view name);

/// A file that should be an artifact, but of which nothing could be read.
struct Unreadable {
    Path path;
};

/// One file as it was read, with what is wrong with it.
struct Artifact {
    std::variant<Unreadable, Pack, Store, om::Model> content;
    Problems problems;

    template <class T>
    const T* as() const
    {
        return std::get_if<T>(&content);
    }

    const Path& path() const;
    std::optional<ArtifactKind> kind() const;
    bool damaged() const { return hasErrors(problems); }
    /// Of the file, or for a pack of its binary.
    std::uint64_t size() const;
};

/// Artifacts never change once read, so threads, tables and pages share them.
using ArtifactPtr = std::shared_ptr<const Artifact>;

/// The descriptors of a pack, or of a model's operators that have a kernel.
std::vector<descriptor::Entry> entriesOf(const Artifact& artifact);

} // namespace ks::artifacts
