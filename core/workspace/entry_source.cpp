#include "core/workspace/entry_source.h"

#include "core/base/strings.h"
#include "core/cache/descriptor_json.h"
#include "core/cache/shorthand.h"
#include "core/formats/inventory.h"
#include "core/workspace/document_kind.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

bool exists(const Path& path)
{
    return stampOf(path) || isFolder(path);
}

Result<Descriptor> pick(const Path& path, const std::optional<std::string>& selector, const Task& task)
{
    KS_TRY(list, readEntries(path, {}, task));
    const std::vector<Entry>& entries = list.entries;
    const Place file{path.native()};
    // A skipped line would shift every number after it.
    if (const auto damage = std::ranges::find(list.problems, Severity::Error, &Problem::severity);
        damage != list.problems.end() && (entries.empty() || damage->place.line > 0)) {
        return badInput(damage->message, damage->place);
    }
    if (entries.empty()) {
        return badInput(Text::tr("holds no descriptor"), file);
    }
    if (!selector) {
        if (entries.size() > 1) {
            return badInput(
                Text::tr("holds %1 descriptors; choose one as %2#0 or %2#NAME", entries.size(), path), file);
        }
        return entries.front().descriptor;
    }
    if (const auto index = parseNumber<std::size_t>(*selector); index && *index < entries.size()) {
        return entries[*index].descriptor;
    }
    if (const auto named = std::ranges::find(entries, *selector, &Entry::name); named != entries.end()) {
        return named->descriptor;
    }
    return badInput(
        Text::tr("has no descriptor named %1; its numbers are 0 to %2", *selector, entries.size() - 1), file);
}

} // namespace

Result<EntryList> readEntries(const Path& path, std::optional<ArtifactKind> as, const Task& task)
{
    if (!as) {
        const auto stamp = stampOf(path);
        if (stamp && stamp->size == 0 && path.extension() == ".jsonl") {
            return EntryList();
        }
        KS_TRY(kind, documentKindOf(path));
        if (kind == DocumentKind::Descriptors || (kind == DocumentKind::Artifact && path.extension() == ".jsonl")) {
            return readDescriptorFile(path, task);
        }
        if (kind != DocumentKind::Folder && kind != DocumentKind::Artifact) {
            return badInput(Text::tr("this is not a pack, a model or a list of descriptors"), {path.native()});
        }
    }
    KS_TRY(inventory, takeInventory(path, {.as = as}, task));
    EntryList list;
    for (const ArtifactPtr& artifact : inventory.artifacts) {
        std::ranges::move(entriesOf(*artifact), std::back_inserter(list.entries));
    }
    std::ranges::copy_if(inventory.allProblems(), std::back_inserter(list.problems),
        [](const Problem& problem) { return problem.severity == Severity::Error; });
    return list;
}

Result<Descriptor> readDescriptor(const std::string& operand, const Task& task)
{
    if (exists(operand)) {
        return pick(operand, {}, task);
    }
    for (std::size_t mark = operand.find('#'); mark != std::string::npos; mark = operand.find('#', mark + 1)) {
        if (exists(operand.substr(0, mark))) {
            return pick(operand.substr(0, mark), operand.substr(mark + 1), task);
        }
    }
    if (operand.find_first_of("({") == std::string::npos) {
        return badInput(
            Text::tr("there is no such file, and it is not a descriptor such as Add(f16[8,64])"), {operand});
    }
    return parseDescriptorText(operand);
}

Result<Descriptor> parseDescriptorText(std::string_view text)
{
    if (!trimmed(text).starts_with('{')) {
        return parseShorthand(text);
    }
    KS_TRY(json, parseJson(text));
    KS_TRY(entry, entryFromJson(JsonField(json)));
    return std::move(entry.descriptor);
}

} // namespace ks
