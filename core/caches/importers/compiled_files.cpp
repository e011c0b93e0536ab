#include "core/caches/importers/compiled_files.h"

#include "core/artifacts/inventory.h"
#include "core/artifacts/pack/pack_groups.h"
#include "core/artifacts/triton/triton_pack.h"
#include "core/caches/recorded/jit_variants.h"

namespace ks::caches {
namespace {

const CacheType& compiledFileCache()
{
    static const CacheType type{
        .requests = CacheType::Requests::CompiledFiles,
        .evidence = present::Evidence::Recorded,
        .limit = Text::tr("These files do not say how often or in what order they were used. Each is compared with the "
                          "nearest of those listed before it."),
        .whyRepeatMisses = Text::tr("described like another, so they differ in what these files do not record"),
    };
    return type;
}

const CacheType& modelCache()
{
    static const CacheType type{
        .requests = CacheType::Requests::OwnKernels,
        .evidence = present::Evidence::Recorded,
        .limit = Text::tr("A model holds the kernels of its operators. To list them, open the model, or run "
                          "kernelscope-cli inspect on it."),
    };
    return type;
}

Result<> addEntries(const std::vector<descriptor::Entry>& entries, const CacheType& type, Event::Recorded recorded,
    TraceBuilder& builder)
{
    for (const descriptor::Entry& entry : entries) {
        builder.beginFile(entry.source.path.utf8());
        const Event event{.descriptor = builder.intern(entry.descriptor),
            .name = builder.nameId(entry.name),
            .cache = builder.sharedCache(type),
            .recorded = recorded};
        KS_CHECK(builder.add(event, entry.source.line));
    }
    return {};
}

Result<> addArtifact(const artifacts::Artifact& artifact, bool isInFolder, TraceBuilder& builder)
{
    if (!artifact.content->holdsGraph()) {
        return addEntries(artifacts::entriesOf(artifact), compiledFileCache(), Event::Recorded::Compiled, builder);
    }
    // In a folder of single-operator models, AscendCL matches each by the call that it was compiled for.
    if (const auto call = isInFolder ? artifact.content->singleOpCall() : std::nullopt) {
        const descriptor::Entry entry{*call, artifact.path().stem().utf8(), {artifact.path()}};
        return addEntries({entry}, compiledFileCache(), Event::Recorded::Compiled, builder);
    }
    return addEntries(artifacts::entriesOf(artifact), modelCache(), Event::Recorded::Hit, builder);
}

void keepTritonPacks(const artifacts::Inventory& inventory, TraceBuilder& builder)
{
    for (const artifacts::ArtifactPtr& artifact : inventory.artifacts) {
        if (artifact->as<artifacts::TritonPack>()) {
            builder.tritonPacks().push_back(artifact);
            builder.countRecord();
        }
    }
}

} // namespace

Result<> addCompiledFiles(
    const Path& path, const artifacts::ArtifactFormat* as, TraceBuilder& builder, const Task& task)
{
    KS_TRY(inventory, artifacts::takeInventory(path, {.as = as}, task));
    const std::uint64_t before = builder.totalCount();
    for (const artifacts::ArtifactPtr& artifact : inventory.artifacts) {
        KS_CHECK(addArtifact(*artifact, inventory.isFolder, builder));
    }
    keepTritonPacks(inventory, builder);
    for (const artifacts::Pack* pack : artifacts::packsAmong(inventory.artifacts)) {
        if (auto compiled = jitPackOf(*pack)) {
            builder.records().jitPacks.push_back(std::move(*compiled));
            builder.countRecord();
        }
    }
    const bool foundNothing = builder.totalCount() == before;
    Problems errors = inventory.allProblems();
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (foundNothing && !errors.empty() && !inventory.isFolder) {
        return badInput(errors.front().message, errors.front().location);
    }
    std::ranges::move(errors, std::back_inserter(builder.trace().problems));
    if (foundNothing && inventory.isFolder) {
        return addPackage(artifacts::readOpPackage(path, task).value_or(artifacts::OpPackage()), builder);
    }
    return {};
}

Result<> addTritonPacksBelow(const Path& folder, TraceBuilder& builder, const Task& task)
{
    KS_TRY(inventory, artifacts::takeInventory(folder, {}, task));
    keepTritonPacks(inventory, builder);
    return {};
}

Result<> addPackage(artifacts::OpPackage package, TraceBuilder& builder)
{
    // Several rows may name one binary, so a row is no compile.
    KS_CHECK(addEntries(artifacts::entriesOf(package), compiledFileCache(), Event::Recorded::Nothing, builder));
    builder.packages().push_back(std::move(package));
    return {};
}

} // namespace ks::caches
