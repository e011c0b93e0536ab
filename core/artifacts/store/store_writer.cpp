#include "core/artifacts/store/store_writer.h"

#include "core/os/output_file.h"
#include "core/text/json_field.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace ks::artifacts {
namespace {

std::string headOf(const DraftItem& item, StoreKind kind)
{
    std::string head;
    appendNumber(head, storeItemMagic);
    if (kind == StoreKind::Libraries) {
        appendNumber(head, static_cast<std::uint16_t>(item.name.size()));
        appendNumber(head, item.type);
        appendNumber(head, static_cast<std::uint32_t>(item.vendor.size()));
    } else {
        appendNumber(head, static_cast<std::uint32_t>(item.name.size()));
    }
    appendNumber(head, static_cast<std::uint32_t>(item.payload.range.size));
    return head + item.name + item.vendor;
}

Result<> checkItem(const DraftItem& item, StoreKind kind)
{
    const SourceLocation source{item.payload.path};
    if (item.payload.range.size == 0) {
        return badInput(Text::tr("is empty, and upstream refuses a store with an empty payload"), source);
    }
    if (std::max(item.name.size(), item.vendor.size()) > maxStoreNameBytes) {
        return fail(ErrorKind::Limit, Text::tr("a name or vendor is limited to %1 bytes", maxStoreNameBytes), source);
    }
    if (kind == StoreKind::Kernels && (!item.vendor.empty() || item.type != 0)) {
        return badInput(Text::tr("a kernel store has no vendors or types"), source);
    }
    return {};
}

Result<DraftItem> readManifestItem(const text::JsonField& field, const Path& folder)
{
    KS_CHECK(field.expectObject({"file", "name", "vendor", "type"}));
    KS_TRY(file, field["file"].string());
    KS_TRY(item, draftItem(folder / file));
    KS_SET(item.name, field["name"].stringOr(item.name));
    KS_SET(item.vendor, field["vendor"].stringOr(""));
    if (field["type"]) {
        KS_TRY(type, field["type"].unsignedInteger());
        if (type > std::numeric_limits<std::uint16_t>::max()) {
            return field["type"].expected(Text::tr("a number from 0 to 65535"));
        }
        item.type = static_cast<std::uint16_t>(type);
    }
    return std::move(item);
}

} // namespace

StoreDraft draftOf(const Store& store)
{
    StoreDraft draft{.kind = store.kind, .original = store.slice.path};
    for (const StoreItem& item : store.items) {
        draft.items.push_back(
            {.name = item.name, .vendor = item.vendor, .type = item.type, .payload = store.slice.at(item.payload)});
    }
    return draft;
}

Result<DraftItem> draftItem(const Path& file)
{
    KS_TRY(opened, os::File::open(file));
    return DraftItem{.name = file.fileName().utf8(), .payload = opened.whole()};
}

Result<StoreDraft> readManifest(const Path& manifest, StoreKind kind)
{
    KS_TRY(json, text::readJsonFile(manifest));
    KS_TRY(items,
        inFile(text::JsonField(json).listOf(
                   [&](const text::JsonField& field) { return readManifestItem(field, manifest.parent()); }),
            manifest));
    return StoreDraft{kind, std::move(items), manifest};
}

void addItem(StoreDraft& draft, DraftItem item)
{
    const auto before = std::ranges::find_if(
        draft.items.rbegin(), draft.items.rend(), [&](const DraftItem& other) { return other.type <= item.type; });
    draft.items.insert(before.base(), std::move(item));
}

Result<std::uint64_t> checkDraft(const StoreDraft& draft, const Path& output)
{
    if (draft.items.size() > maxStoreItems) {
        return fail(ErrorKind::Limit, Text::tr("a store is limited to %1 items", maxStoreItems));
    }
    std::uint64_t size = 4;
    std::set<std::string_view> names;
    bool overwrites = os::isSameFile(draft.original, output);
    for (const DraftItem& item : draft.items) {
        KS_CHECK(checkItem(item, draft.kind));
        if (draft.kind == StoreKind::Kernels && !names.insert(item.name).second) {
            return badInput(Text::tr("two kernels are named %1, and upstream would keep only the first", item.name));
        }
        size += itemHeadSize(draft.kind) + item.name.size() + item.vendor.size() + item.payload.range.size;
        if (os::isSameFile(item.payload.path, output)) {
            overwrites = true;
        }
    }
    if (overwrites) {
        return fail(
            ErrorKind::Usage, Text::tr("is one of the inputs, which are never changed; choose another name"), {output});
    }
    if (draft.kind == StoreKind::Kernels && draft.items.empty()) {
        return badInput(Text::tr("a kernel store needs at least one kernel"));
    }
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        return fail(ErrorKind::Limit, Text::tr("the store would have %1 bytes; the format ends at 4 GiB", size));
    }
    return size;
}

Result<> writeItems(const StoreDraft& draft, const os::Write& write, const Task& task)
{
    if (draft.kind == StoreKind::Libraries) {
        std::string count;
        appendNumber(count, static_cast<std::uint32_t>(draft.items.size()));
        KS_CHECK(write(count));
    }
    Progress progress{Text::tr("Writing"), 0, draft.items.size()};
    for (const DraftItem& item : draft.items) {
        task.report(progress);
        KS_TRY(source, os::File::reopen(item.payload));
        KS_CHECK(write(headOf(item, draft.kind)));
        KS_CHECK(source.stream(item.payload.range, task, write));
        ++progress.done;
    }
    return {};
}

Result<> saveStore(const StoreDraft& draft, const Path& output, const Task& task)
{
    KS_CHECK(checkDraft(draft, output));
    return os::saveFile(output, [&](const os::Write& write) { return writeItems(draft, write, task); });
}

} // namespace ks::artifacts
