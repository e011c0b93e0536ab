#include "core/workspace/workspace.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/platform/json_field.h"
#include "core/platform/output_file.h"
#include "core/platform/relative_path.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

JsonOut draftJson(const StoreDraft& draft, const Path& file)
{
    JsonOut json{
        {"store", draft.kind == StoreKind::Libraries ? "so-store" : "kernel-store"}, {"items", JsonOut::array()}};
    if (!draft.original.empty()) {
        json["file"] = pathFrom(file, draft.original);
    }
    for (const DraftItem& item : draft.items) {
        const FileSlice& payload = item.payload;
        json["items"].push_back(
            {{"name_hex", toHex(item.name)}, {"vendor_hex", toHex(item.vendor)}, {"type", item.type},
                {"file", pathFrom(file, payload.path)}, {"offset", payload.range.offset}, {"size", payload.range.size},
                {"file_size", payload.stamp.size}, {"file_modified_ns", payload.stamp.modifiedNs}});
    }
    return json;
}

JsonOut tabJson(const Tab& tab, const Path& file)
{
    return std::visit(
        Overloaded{[&](const StoreTab& each) { return draftJson(each.draft, file); },
            [&](const FileTab& each) {
                JsonOut json{{"file", pathFrom(file, each.path)}};
                if (each.as) {
                    json["as"] = nameOf(*each.as);
                }
                return json;
            },
            [&](const CompareTab& each) { return JsonOut{{"entry", each.entry}, {"request", each.request}}; },
            [&](const DiffTab& each) {
                return JsonOut{{"before", pathFrom(file, each.before)}, {"after", pathFrom(file, each.after)}};
            },
            [&](const PayloadTab& each) {
                return JsonOut{{"file", pathFrom(file, each.path)}, {"payload", each.name}, {"offset", each.offset}};
            }},
        tab);
}

/// One line an element, so that the file diffs well.
JsonOut editsJson(const Edits& edits, const Path& file)
{
    JsonOut list = JsonOut::array();
    for (const auto& [path, text] : edits) {
        list.push_back({{"file", pathFrom(file, path)}, {"lines", split(text, '\n')}});
    }
    return list;
}

class WorkspaceReader {
public:
    explicit WorkspaceReader(const Path& file)
        : m_file(file)
    {
    }

    Result<WorkspaceFile> read(const JsonField& root) const
    {
        if (root["kind"].string().value_or("") != "workspace") {
            return badInput(Text::tr("this is not a Kernelscope workspace"));
        }
        KS_CHECK(root.expectVersion(workspaceFileVersion));
        KS_CHECK(root.expectObject({"version", "kind", "tabs", "current_tab", "overrides", "launches", "saved_as"}));
        WorkspaceFile file;
        KS_SET(file.workspace.tabs, root["tabs"].listOf([this](const JsonField& field) { return tab(field); }));
        if (root["current_tab"]) {
            KS_SET(file.workspace.currentTab, root["current_tab"].unsignedInteger());
        }
        KS_SET(file.workspace.overrides, edits(root["overrides"]));
        KS_SET(file.workspace.launches, edits(root["launches"]));
        if (root["saved_as"]) {
            KS_SET(file.savedAs, path(root["saved_as"]));
        }
        return file;
    }

private:
    Result<Path> path(const JsonField& field) const
    {
        KS_TRY(name, field.string());
        return pathIn(m_file, name);
    }

    static Result<std::string> bytes(const JsonField& field)
    {
        KS_TRY(digits, field.string());
        const auto decoded = fromHex(digits);
        return decoded ? Result<std::string>(*decoded) : field.expected(Text::tr("pairs of hex digits"));
    }

    Result<DraftItem> storeItem(const JsonField& field) const
    {
        DraftItem item;
        FileSlice& payload = item.payload;
        KS_SET(item.name, bytes(field["name_hex"]));
        KS_SET(item.vendor, bytes(field["vendor_hex"]));
        KS_TRY(type, field["type"].unsignedInteger());
        item.type = static_cast<std::uint16_t>(type);
        KS_SET(payload.path, path(field["file"]));
        KS_SET(payload.range.offset, field["offset"].unsignedInteger());
        KS_SET(payload.range.size, field["size"].unsignedInteger());
        // Saving the store fails if the file is no longer the one that these offsets were taken from.
        KS_SET(payload.stamp.size, field["file_size"].unsignedInteger());
        KS_SET(payload.stamp.modifiedNs, field["file_modified_ns"].integer());
        payload.stamp.inode = stampOf(payload.path).value_or(FileStamp()).inode;
        return item;
    }

    Result<Tab> storeTab(const JsonField& field) const
    {
        StoreDraft draft{field["store"].string() == "kernel-store" ? StoreKind::Kernels : StoreKind::Libraries};
        if (field["file"]) {
            KS_SET(draft.original, path(field["file"]));
        }
        KS_SET(draft.items, field["items"].listOf([this](const JsonField& item) { return storeItem(item); }));
        return StoreTab{std::move(draft)};
    }

    Result<Tab> tab(const JsonField& field) const
    {
        if (field["store"]) {
            return storeTab(field);
        }
        KS_CHECK(field.expectObject({"file", "as", "payload", "offset", "entry", "request", "before", "after"}));
        if (field["entry"]) {
            KS_TRY(entry, field["entry"].string());
            KS_TRY(request, field["request"].string());
            return CompareTab{entry, request};
        }
        if (field["before"]) {
            KS_TRY(before, path(field["before"]));
            KS_TRY(after, path(field["after"]));
            return DiffTab{before, after};
        }
        KS_TRY(file, path(field["file"]));
        if (!field["payload"]) {
            return FileTab{file, artifactKindNamed(field["as"].string().value_or(""))};
        }
        KS_TRY(name, field["payload"].string());
        KS_TRY(offset, field["offset"].unsignedInteger());
        return PayloadTab{file, name, offset};
    }

    Result<Edits> edits(const JsonField& list) const
    {
        KS_TRY(fields, list.list());
        Edits read;
        for (const JsonField& field : fields) {
            KS_CHECK(field.expectObject({"file", "lines"}));
            KS_TRY(file, path(field["file"]));
            KS_TRY(lines, field["lines"].listOf(&JsonField::string));
            read[file] = joined(lines, "\n");
        }
        return read;
    }

    const Path& m_file;
};

} // namespace

Edits Workspace::edits() const
{
    Edits all = overrides;
    all.insert(launches.begin(), launches.end());
    return all;
}

bool Workspace::hasWorkBeyond(const Workspace& saved) const
{
    const auto isNewWork = [&](const Tab& tab) {
        const bool typed = std::holds_alternative<CompareTab>(tab) && tab != Tab(CompareTab());
        return (typed || std::holds_alternative<StoreTab>(tab)) && std::ranges::count(saved.tabs, tab) == 0;
    };
    return overrides != saved.overrides || launches != saved.launches || std::ranges::any_of(tabs, isNewWork);
}

Result<> saveWorkspace(const WorkspaceFile& file, const Path& path)
{
    JsonOut json{{"version", workspaceFileVersion}, {"kind", "workspace"}, {"tabs", JsonOut::array()}};
    for (const Tab& tab : file.workspace.tabs) {
        json["tabs"].push_back(tabJson(tab, path));
    }
    json["current_tab"] = file.workspace.currentTab;
    json["overrides"] = editsJson(file.workspace.overrides, path);
    json["launches"] = editsJson(file.workspace.launches, path);
    if (!file.savedAs.empty()) {
        json["saved_as"] = pathFrom(path, file.savedAs);
    }
    const std::string text = indented(json);
    if (text.size() > maxJsonBytes) {
        return fail(ErrorKind::Limit, Text::tr("a workspace is limited to %1 bytes", maxJsonBytes), {path.native()});
    }
    return saveFile(path, text);
}

Result<WorkspaceFile> loadWorkspace(const Path& path)
{
    KS_TRY(json, readJsonFile(path));
    return inFile(WorkspaceReader(path).read(JsonField(json)), path);
}

} // namespace ks
