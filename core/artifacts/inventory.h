#pragma once

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/graph_cache.h"
#include "core/artifacts/pack/pack.h"
#include "core/artifacts/package/op_package.h"

#include <span>

namespace ks::artifacts {

/// What a file or a folder tree holds.
struct Inventory {
    Path root;
    bool isFolder = false;
    std::vector<ArtifactPtr> artifacts;
    /// Those of no one artifact, such as a folder that cannot be listed.
    Problems folderProblems;
    /// From the indexes of a GE graph cache.
    std::vector<CachedGraph> graphs;
    /// The framework that must load the packs, if the user names one.
    std::optional<Loader> loader;
    /// If the folder is an op package, or the file its index, and that was asked for.
    std::shared_ptr<const OpPackage> package;

    Problems allProblems() const;
    bool damaged() const;
    /// The path below the root, or the file's name.
    std::string nameOf(const Artifact& artifact) const;
};

using InventoryPtr = std::shared_ptr<const Inventory>;

/// Is handed the inventory so far, now and then, on the thread that scans.
using OnGrowth = std::function<void(const Inventory&)>;

/// An archive stands for the folder in it. One bad file never stops a folder. Links to folders are noted, not followed,
/// so a loop cannot trap the search.
Result<Inventory> takeInventory(
    const Path& path, const ReadOptions& options, const Task& task, const OnGrowth& onGrowth = {});

/// Changes when any file of the inventory does.
std::size_t fingerprintOnDisk(const Inventory& inventory, const Task& task);

struct InventoryTotals {
    std::uint64_t packs = 0;
    std::uint64_t others = 0;
    std::uint64_t damaged = 0;
    /// Packs that have a digest, which their binary was not compared with.
    std::uint64_t unchecked = 0;
    /// Packs that each framework would refuse. Those whose JSON cannot be read are among them.
    std::uint64_t refusedByGe = 0;
    std::uint64_t refusedByMindSpore = 0;
    /// Packs whose binary is the same as that of an earlier pack.
    std::uint64_t duplicates = 0;
    /// The same by their code, if that has been hashed.
    std::optional<std::uint64_t> repeatedCode;
    std::uint64_t bytes = 0;
    /// For each artifact, how many packs have its digest, itself included.
    std::vector<std::uint32_t> copies;
};

/// Duplicates go by the binary's digest, or by the recorded one where it has not been hashed.
InventoryTotals totalsOf(std::span<const ArtifactPtr> artifacts);

} // namespace ks::artifacts
