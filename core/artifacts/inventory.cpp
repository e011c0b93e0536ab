#include "core/artifacts/inventory.h"

#include "core/artifacts/pack/pack_format.h"
#include "core/artifacts/problem_order.h"
#include "core/artifacts/triton/triton_pack.h"
#include "core/base/strings.h"
#include "core/os/parallel.h"
#include "core/text/archive.h"

#include <unordered_map>
#include <unordered_set>

namespace ks::artifacts {
namespace {

std::string_view stemOf(std::string_view name)
{
    return name.substr(0, name.rfind('.'));
}

bool isKernelBinary(std::string_view name)
{
    return name.ends_with(".o") || name.ends_with(".so") || name.ends_with(".ptx");
}

bool mayBeOfPack(std::string_view name)
{
    return isKernelBinary(name) || name.ends_with(".info") || isTritonStageName(name) || isTritonBinaryName(name);
}

/// Walks a folder tree. In each folder the `.json` files come first, on all cores, since there may be 100,000 packs.
/// Each pack claims its binary and its `.info` file, and only the files that are left are offered to the formats.
class FolderScan {
public:
    FolderScan(const Path& root, const ReadOptions& options, const Task& task, const OnGrowth& onGrowth)
        : m_inventory{.root = root, .isFolder = true}
        , m_options(options)
        , m_task(task)
        , m_onGrowth(onGrowth)
    {
    }

    Result<Inventory> run()
    {
        std::vector<Path> pending{m_inventory.root};
        while (!pending.empty() && !m_task.stopped()) {
            const Path folder = std::move(pending.back());
            pending.pop_back();
            const auto listing = os::listFolder(folder, m_task);
            if (!listing && folder == m_inventory.root) {
                return Failure(listing.error());
            }
            if (!listing) {
                m_inventory.folderProblems.push_back(asProblem(listing.error()));
                continue;
            }
            readFiles(folder, listing->files);
            for (const std::string& name : listing->linkedFolders) {
                note(Text::tr("this link to a folder is not followed; name it to have it searched"), folder / name);
            }
            std::transform(listing->folders.rbegin(), listing->folders.rend(), std::back_inserter(pending),
                [&](const std::string& name) { return folder / name; });
        }
        if (m_task.stopped()) {
            return cancelled();
        }
        return std::move(m_inventory);
    }

private:
    void note(Text message, const Path& path)
    {
        m_inventory.folderProblems.push_back({Severity::Note, std::move(message), {path}});
    }

    void readFiles(const Path& folder, const std::vector<std::string>& files)
    {
        std::vector<std::string_view> jsons;
        std::ranges::copy_if(
            files, std::back_inserter(jsons), [](std::string_view name) { return name.ends_with(".json"); });
        const bool mayHaveInfo =
            std::ranges::any_of(files, [](std::string_view name) { return name.ends_with(".info"); });
        m_progress.total += jsons.size();
        const std::size_t first = m_inventory.artifacts.size();
        // Batches keep the order of the listing, and let the first rows show while the rest are read.
        constexpr std::size_t batchSize = 2048;
        for (std::size_t start = 0; start < jsons.size() && !m_task.stopped(); start += batchSize) {
            std::vector<ArtifactPtr> batch(std::min(batchSize, jsons.size() - start));
            os::parallelFor(batch.size(), m_task,
                [&](std::size_t index) { batch[index] = readJson(folder / jsons[start + index], mayHaveInfo); });
            m_progress.done += batch.size();
            std::erase(batch, nullptr);
            add(batch);
        }

        std::unordered_set<std::string_view> claimed;
        for (const ArtifactPtr& artifact : std::span(m_inventory.artifacts).subspan(first)) {
            const std::string_view path = artifact->path().utf8();
            claimed.insert(stemOf(path.substr(path.rfind('/') + 1)));
            if (const Pack* pack = artifact->as<Pack>()) {
                claimed.insert(stemOf(pack->binaryName));
            }
        }
        for (const std::string& name : files) {
            const bool ofPack = mayBeOfPack(name) && claimed.contains(stemOf(name));
            if (!ofPack && !name.ends_with(".json") && !m_task.stopped()) {
                readOther(folder / name, !claimed.empty());
            }
        }
    }

    /// Null if it is of no format. It runs on any thread.
    ArtifactPtr readJson(const Path& path, bool mayHaveInfo) const
    {
        if (auto pack = readPossiblePack(path,
                {.hash = m_options.hash,
                    .mayHaveInfo = mayHaveInfo,
                    .hashCode = m_options.hashCode,
                    .meter = m_options.meter},
                m_task.silent())) {
            return std::make_shared<Artifact>(std::move(*pack));
        }
        const auto file = os::File::open(path);
        return file && startsLikeJson(*file) ? readRecognised(*file) : nullptr;
    }

    /// Null if no format recognises it.
    ArtifactPtr readRecognised(const os::File& file) const
    {
        FileHead head = headOf(file);
        head.foundInFolder = true;
        const ArtifactFormat* format = recogniseFormat(head, m_options.formats);
        if (!format) {
            return nullptr;
        }
        auto artifact = format->read(file, m_options.hash, m_task.silent());
        if (!artifact) {
            return std::make_shared<Artifact>(unreadableArtifact(file.path(), asProblem(artifact.error())));
        }
        return std::make_shared<Artifact>(std::move(*artifact));
    }

    /// False if the file is not JSON, since other programs name their files .idx too.
    bool addGraphs(const Path& path)
    {
        const auto file = os::File::open(path);
        if (!file || !startsLikeJson(*file)) {
            return false;
        }
        if (const auto graphs = readGraphIndex(path, m_inventory.folderProblems)) {
            m_inventory.graphs.insert(m_inventory.graphs.end(), graphs->begin(), graphs->end());
        } else {
            m_inventory.folderProblems.push_back({Severity::Warning, graphs.error().message, graphs.error().location});
        }
        return true;
    }

    void readOther(const Path& path, bool amongPacks)
    {
        if (path.extension() == ".idx" && addGraphs(path)) {
            return;
        }
        const auto file = os::File::open(path);
        const bool namedLikeModel = lowered(path.extension().utf8()) == ".om";
        if (!file) {
            m_inventory.folderProblems.push_back(
                {namedLikeModel ? Severity::Error : Severity::Warning, file.error().message, file.error().location});
            return;
        }
        if (const ArtifactPtr artifact = readRecognised(*file)) {
            add({artifact});
        } else if (namedLikeModel
            && file->readHead({0, file->size()}, 64).value_or("").find_first_not_of('\0') == std::string::npos) {
            const Text why = Text::tr("this model is empty or starts with zeros, as an interrupted build leaves it");
            add({std::make_shared<Artifact>(unreadableArtifact(path, {Severity::Error, why, {path}}))});
        } else if (namedLikeModel) {
            m_inventory.folderProblems.push_back({Severity::Warning,
                describeForeign(*file).value_or(Text::tr("this is named like a model, but does not start like one")),
                {path}});
        } else if (amongPacks && isKernelBinary(path.utf8())) {
            note(Text::tr("no pack names this binary"), path);
        } else if (path.extension() == ".ttir") {
            note(Text::tr("this IR has no metadata beside it: its compile has failed, or is still running"), path);
        }
    }

    void add(const std::vector<ArtifactPtr>& artifacts)
    {
        m_inventory.artifacts.insert(m_inventory.artifacts.end(), artifacts.begin(), artifacts.end());
        m_task.report(m_progress);
        if (m_onGrowth && !artifacts.empty()) {
            m_onGrowth(m_inventory);
        }
    }

    Inventory m_inventory;
    ReadOptions m_options;
    const Task& m_task;
    const OnGrowth& m_onGrowth;
    Progress m_progress{m_options.hash ? Text::tr("Hashing") : Text::tr("Reading")};
};

std::string_view digestOf(const Artifact& artifact)
{
    const Pack* pack = artifact.as<Pack>();
    if (!pack) {
        return {};
    }
    if (pack->integrity == Integrity::Unchecked) {
        return pack->info.sha256;
    }
    return artifact.size() > 0 ? pack->binarySha256 : std::string_view();
}

/// `pack` is null if its JSON cannot be read.
void countPack(const Pack* pack, InventoryTotals& totals)
{
    ++totals.packs;
    if (pack && pack->integrity == Integrity::Unchecked && !pack->info.sha256.empty()) {
        ++totals.unchecked;
    }
    if (!pack || !pack->ge.loads()) {
        ++totals.refusedByGe;
    }
    if (!pack || !pack->mindSpore.loads()) {
        ++totals.refusedByMindSpore;
    }
}

} // namespace

Problems Inventory::allProblems() const
{
    Problems problems;
    for (const ArtifactPtr& artifact : artifacts) {
        problems.insert(problems.end(), artifact->problems.begin(), artifact->problems.end());
    }
    problems.insert(problems.end(), folderProblems.begin(), folderProblems.end());
    sortWorstFirst(problems);
    return problems;
}

bool Inventory::damaged() const
{
    return hasErrors(folderProblems) || std::ranges::any_of(artifacts, &Artifact::damaged);
}

std::string Inventory::nameOf(const Artifact& artifact) const
{
    if (!isFolder) {
        return artifact.path().fileName().utf8();
    }
    const std::string& path = artifact.path().utf8();
    return path.substr(path.find_first_not_of('/', root.utf8().size()));
}

Result<Inventory> takeInventory(
    const Path& path, const ReadOptions& options, const Task& task, const OnGrowth& onGrowth)
{
    KS_TRY(reached, text::reachThroughArchive(path, task));
    if (os::isFolder(path)) {
        KS_TRY(inventory, FolderScan(reached.path, options, task, onGrowth).run());
        std::ranges::move(reached.problems, std::back_inserter(inventory.folderProblems));
        return std::move(inventory);
    }
    if (Problems ignored; !options.as && path.extension() == ".idx" && readGraphIndex(path, ignored)) {
        return FolderScan(path.parent().empty() ? "." : path.parent(), options, task, onGrowth).run();
    }
    KS_TRY(artifact, readArtifact(path, options, task));
    if (task.stopped()) {
        return cancelled();
    }
    return Inventory{.root = path, .artifacts = {std::make_shared<Artifact>(std::move(artifact))}};
}

std::size_t fingerprintOnDisk(const Inventory& inventory, const Task& task)
{
    std::size_t fingerprint = 0;
    for (auto each = inventory.artifacts.begin(); each != inventory.artifacts.end() && !task.stopped(); ++each) {
        for (const Path& path : {(*each)->path(), (*each)->content->binaryBeside()}) {
            const os::FileStamp stamp = os::stampOf(path).value_or(os::FileStamp());
            fingerprint =
                fingerprint * 1'000'003 + stamp.size + 31 * stamp.inode + static_cast<std::size_t>(stamp.modifiedNs);
        }
    }
    return fingerprint;
}

InventoryTotals totalsOf(std::span<const ArtifactPtr> artifacts)
{
    InventoryTotals totals;
    std::unordered_map<std::string_view, std::uint32_t> uses;
    std::unordered_set<std::string_view> codes;
    for (const ArtifactPtr& artifact : artifacts) {
        const Pack* pack = artifact->as<Pack>();
        if (countsAsPack(*artifact) && isEditorsCopy(artifact->path())) {
            continue;
        }
        if (pack && !pack->codeSha256.empty()) {
            totals.repeatedCode = totals.repeatedCode.value_or(0) + (codes.insert(pack->codeSha256).second ? 0 : 1);
        }
        if (artifact->as<TritonPack>()) {
            ++totals.packs;
        } else if (countsAsPack(*artifact)) {
            countPack(pack, totals);
        } else {
            ++totals.others;
        }
        if (artifact->damaged()) {
            ++totals.damaged;
        }
        totals.bytes += artifact->size();
        if (const auto digest = digestOf(*artifact); !digest.empty() && ++uses[digest] > 1) {
            ++totals.duplicates;
        }
    }
    for (const ArtifactPtr& artifact : artifacts) {
        totals.copies.push_back(std::max(uses[digestOf(*artifact)], 1U));
    }
    return totals;
}

} // namespace ks::artifacts
