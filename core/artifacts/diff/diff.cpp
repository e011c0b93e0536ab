#include "core/artifacts/diff/diff.h"

#include "core/artifacts/other_files.h"
#include "core/artifacts/pack/pack_format.h"
#include "core/os/sha256.h"
#include "core/os/unpacked.h"

#include <array>
#include <set>

// Each format turns its file into a flat list of items with text fields. The items of both sides are grouped by kind,
// holder, vendor and name or key. Within a group equal items cancel out, and the rest are paired as changed, or left
// over as added or removed. Folders are compared file by file, by the path below the root.

namespace ks::artifacts {
namespace {

template <class T>
using Sides = std::array<T, 2>;

std::vector<FieldChange> changedFields(const DiffItem& before, const DiffItem& after)
{
    std::map<std::string_view, FieldChange> byName;
    for (const auto& [name, value] : before.fields) {
        byName[name].before = value;
    }
    for (const auto& [name, value] : after.fields) {
        byName[name].after = value;
    }
    std::vector<FieldChange> changes;
    for (auto& [name, change] : byName) {
        if (change.before != change.after) {
            change.field = name;
            const bool attribute = after.kind == DiffItemKind::Operator && name.starts_with(attributeFieldPrefix);
            change.label =
                attribute ? Text::tr("attribute %1", name.substr(attributeFieldPrefix.size())) : Text::of(name);
            changes.push_back(std::move(change));
        }
    }
    // The chip is the commonest reason why a model does not load.
    std::ranges::stable_partition(changes, [](const FieldChange& change) {
        return change.field == "soc_version" || change.field.find(".SocInfo.") != std::string::npos;
    });
    std::ranges::stable_partition(
        changes, [](const FieldChange& change) { return change.field.ends_with(".socVersion"); });
    return changes;
}

Change changeOf(const DiffItem* before, const DiffItem* after)
{
    const DiffItem& item = after ? *after : *before;
    Change change{.change = after ? ChangeKind::Added : ChangeKind::Removed,
        .kind = item.kind,
        .name = item.name,
        .vendor = item.vendor,
        .within = item.within,
        .opType = item.descriptor ? item.descriptor->opType : "",
        .ofOperator = item.ofOperator};
    if (before && after) {
        change.change = ChangeKind::Changed;
        change.fields = changedFields(*before, *after);
        if (before->descriptor && after->descriptor && before->descriptor != after->descriptor) {
            change.descriptors = {*before->descriptor, *after->descriptor};
        }
    }
    return change;
}

/// Of items that share a name, equal ones cancel out first, because their order in a store is that of a hash set.
void diffNamesakes(Sides<std::vector<const DiffItem*>> sides, std::vector<Change>& changes)
{
    const auto fields = [](const DiffItem* item) -> const auto& { return item->fields; };
    Sides<std::vector<const DiffItem*>> only;
    std::ranges::sort(sides[0], {}, fields);
    std::ranges::sort(sides[1], {}, fields);
    std::ranges::set_difference(sides[0], sides[1], std::back_inserter(only[0]), {}, fields, fields);
    std::ranges::set_difference(sides[1], sides[0], std::back_inserter(only[1]), {}, fields, fields);
    const std::size_t count = std::max(only[0].size(), only[1].size());
    only[0].resize(count);
    only[1].resize(count);
    std::ranges::transform(only[0], only[1], std::back_inserter(changes), changeOf);
}

std::optional<std::string> firstDamage(const Artifact& artifact)
{
    const auto found = std::ranges::find(artifact.problems, Severity::Error, &Problem::severity);
    return found != artifact.problems.end() ? std::optional(found->message.english()) : std::nullopt;
}

/// The items of two models are made together, since their operators are paired by structure.
Result<Sides<std::vector<DiffItem>>> itemsOfBoth(
    Sides<const Artifact*> artifacts, const std::string& name, const Task& task, std::optional<ModelComparison>& models)
{
    if (artifacts[0]->as<om::Model>() && artifacts[1]->as<om::Model>()) {
        KS_TRY(paired, pairModels(*artifacts[0]->as<om::Model>(), *artifacts[1]->as<om::Model>(), task));
        models = std::move(paired.comparison);
        return std::move(paired.items);
    }
    Sides<std::vector<DiffItem>> items;
    for (std::size_t side = 0; side < 2; ++side) {
        KS_SET(items.at(side), artifacts.at(side)->content->diffItems(name, task));
    }
    return items;
}

Result<DiffResult> diffArtifacts(Sides<const Artifact*> artifacts, const std::string& name, const Task& task)
{
    using Key = std::tuple<DiffItemKind, std::string_view, std::string_view, std::string_view>;
    DiffResult result;
    KS_TRY(items, itemsOfBoth(artifacts, name, task, result.models));
    std::map<Key, Sides<std::vector<const DiffItem*>>> byKey;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const DiffItem& item : items.at(side)) {
            byKey[{item.kind, item.within, item.vendor, item.key.empty() ? item.name : item.key}].at(side).push_back(
                &item);
        }
    }
    std::vector<Change>& changes = result.changes;
    for (auto& group : byKey) {
        diffNamesakes(std::move(group.second), changes);
    }
    // The same items can lie in a sound file and in a damaged one.
    if (changes.empty() && firstDamage(*artifacts[0]) != firstDamage(*artifacts[1]) && !artifacts[0]->as<Pack>()) {
        changes.push_back({.kind = DiffItemKind::File,
            .name = name,
            .fields = {{.field = "damage",
                .before = firstDamage(*artifacts[0]),
                .after = firstDamage(*artifacts[1]),
                .label = Text::tr("damage")}}});
    }
    // The bytes past the damage belong to no item, so the whole files are compared.
    if (changes.empty() && artifacts[0]->damaged() && !artifacts[0]->as<Pack>()) {
        KS_TRY(before, os::sha256OfFile(artifacts[0]->path(), task));
        KS_TRY(after, os::sha256OfFile(artifacts[1]->path(), task));
        if (before != after) {
            changes.push_back({.kind = DiffItemKind::File,
                .name = name,
                .fields = {{.field = "sha256", .before = before, .after = after, .label = Text::of("sha256")}}});
        }
    }
    return result;
}

/// In a folder, a store or model is one item, whose fields say what changed inside it.
Change asOneFile(const std::vector<Change>& inside, const std::string& name)
{
    Change file{ChangeKind::Changed, DiffItemKind::File, name};
    for (const Change& change : inside) {
        const auto presence = [&](ChangeKind absent) {
            return change.change == absent ? std::nullopt : std::optional<std::string>(presentItem);
        };
        if (change.change != ChangeKind::Changed) {
            file.fields.push_back({.field = change.name,
                .before = presence(ChangeKind::Added),
                .after = presence(ChangeKind::Removed),
                .label = Text::of(change.name)});
        }
        for (const FieldChange& field : change.fields) {
            file.fields.push_back({.field = change.name + ": " + field.field,
                .before = field.before,
                .after = field.after,
                .label = Text::tr("%1: %2", change.name, field.label)});
        }
    }
    return file;
}

Result<std::vector<Change>> diffFolders(const Sides<Inventory>& folders, const Task& task)
{
    std::map<std::string, Sides<const Artifact*>> byName;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const ArtifactPtr& artifact : folders.at(side).artifacts) {
            byName[folders.at(side).nameOf(*artifact)].at(side) = artifact.get();
        }
    }
    std::vector<Change> changes;
    Progress progress{Text::tr("Comparing"), 0, byName.size()};
    for (const auto& [name, pair] : byName) {
        if (task.stopped()) {
            return cancelled();
        }
        ++progress.done;
        task.report(progress);
        const bool pack = countsAsPack(pair[0] ? *pair[0] : *pair[1]);
        if (!pair[0] || !pair[1]) {
            const Pack* lone = (pair[0] ? pair[0] : pair[1])->as<Pack>();
            changes.push_back({.change = pair[0] ? ChangeKind::Removed : ChangeKind::Added,
                .kind = pack ? DiffItemKind::Pack : DiffItemKind::File,
                .name = name,
                .opType = lone && lone->entry ? lone->entry->descriptor.opType : ""});
            continue;
        }
        KS_TRY(inside, diffArtifacts(pair, name, task.silent()));
        if (!inside.changes.empty()) {
            changes.push_back(pack ? std::move(inside.changes.front()) : asOneFile(inside.changes, name));
        }
    }
    return changes;
}

bool shareAName(const Sides<Inventory>& folders)
{
    std::set<std::string> names;
    for (const ArtifactPtr& artifact : folders[0].artifacts) {
        names.insert(folders[0].nameOf(*artifact));
    }
    return std::ranges::any_of(folders[1].artifacts,
        [&](const ArtifactPtr& artifact) { return names.contains(folders[1].nameOf(*artifact)); });
}

Path folderAroundAll(const Inventory& inventory)
{
    Path folder = inventory.artifacts.empty() ? inventory.root : inventory.artifacts.front()->path().parent();
    for (const ArtifactPtr& artifact : inventory.artifacts) {
        while (folder.utf8().size() > inventory.root.utf8().size()
            && !artifact->path().utf8().starts_with(folder.utf8() + "/")) {
            folder = folder.parent();
        }
    }
    return folder;
}

/// An archive does not say whether its one folder is what was packed, or lay in that. If it was taken wrongly, no name
/// is on both sides.
void alignRootsOfArchives(Sides<Inventory>& folders)
{
    const auto liesInArchive = [](const Inventory& side) {
        return os::outermostFile(side.root / "member") != side.root / "member";
    };
    if (std::ranges::any_of(folders, liesInArchive) && !shareAName(folders)) {
        const Sides<Path> given{std::exchange(folders[0].root, folderAroundAll(folders[0])),
            std::exchange(folders[1].root, folderAroundAll(folders[1]))};
        if (!shareAName(folders)) {
            folders[0].root = given[0];
            folders[1].root = given[1];
        }
    }
}

Text kindText(const Inventory& inventory)
{
    if (inventory.isFolder) {
        return Text::tr("folder");
    }
    // Of the files that a user names, only a pack can be unreadable and still be an artifact.
    const ArtifactFormat* format = inventory.artifacts.front()->format;
    return Text::of(format ? format->name() : packFormat().name());
}

/// Fails if a part could not be read at all, so that it may differ unseen.
Result<> checkAllWasRead(const Inventory& inventory)
{
    const auto unread = std::ranges::find(inventory.folderProblems, Severity::Error, &Problem::severity);
    if (unread != inventory.folderProblems.end()) {
        return badInput(unread->message, unread->location);
    }
    for (const ArtifactPtr& artifact : inventory.artifacts) {
        if (const Pack* pack = artifact->as<Pack>(); pack && pack->integrity == Integrity::Unreadable) {
            return badInput(Text::tr("cannot be read, so it cannot be compared"), {pack->binaryPath()});
        }
    }
    return {};
}

Result<> checkComparable(const Sides<Inventory>& sides, const Sides<Path>& named)
{
    if (kindText(sides[0]) != kindText(sides[1])) {
        return badInput(Text::tr("%1 (%2) and %3 (%4) are not of one kind, so they cannot be compared", named[0],
            kindText(sides[0]), named[1], kindText(sides[1])));
    }
    // The index of a graph cache stands for its folder.
    if (os::isSameFile(sides[0].root, sides[1].root) && !os::isSameFile(named[0], named[1])) {
        return badInput(Text::tr("%1 and %2 stand for one folder; compare their models instead", named[0], named[1]));
    }
    const auto isEmpty = [](const Inventory& side) { return os::isEmpty(side.root); };
    if (sides[0].artifacts.empty() && sides[1].artifacts.empty() && !std::ranges::all_of(sides, isEmpty)) {
        return badInput(
            Text::tr("neither %1 nor %2 holds a kernel pack, store or model, and only those can be compared", named[0],
                named[1]));
    }
    return {};
}

} // namespace

Result<DiffResult> diff(const DiffRequest& request, const Task& task)
{
    const ReadOptions options{.hash = true, .as = request.as};
    Sides<Inventory> sides;
    KS_SET(sides[0], takeInventory(request.before, options, task));
    KS_SET(sides[1], takeInventory(request.after, options, task));
    KS_CHECK(checkComparable(sides, {request.before, request.after}));
    DiffResult result;
    if (sides[0].isFolder) {
        alignRootsOfArchives(sides);
        KS_SET(result.changes, diffFolders(sides, task));
    } else {
        const Sides<const Artifact*> files{sides[0].artifacts[0].get(), sides[1].artifacts[0].get()};
        KS_SET(result, diffArtifacts(files, request.after.fileName().utf8(), task));
    }
    if (result.changes.empty() && sides[0].isFolder) {
        KS_SET(result.uncompared, differingOtherFiles(sides[0], sides[1], task));
    }
    for (const Inventory& side : sides) {
        if (result.changes.empty()) {
            KS_CHECK(checkAllWasRead(side));
        }
        // The fields of an unreadable .info file are listed as absent, and its warning says why.
        std::ranges::copy_if(side.allProblems(), std::back_inserter(result.problems), [](const Problem& problem) {
            return problem.severity == Severity::Error
                || (problem.severity == Severity::Warning && problem.location.path.utf8().ends_with(".info"));
        });
    }
    return result;
}

present::CommandLine commandLine(const DiffRequest& request)
{
    return present::CommandLine("diff")
        .files({request.before, request.after})
        .option("--as", forcedFormatName(request.as));
}

} // namespace ks::artifacts
