#include "widgets/artifacts/artifact_tabs.h"

namespace ks {
namespace {

Result<std::string> readHexBytes(const text::JsonField& field)
{
    KS_TRY(digits, field.string());
    const auto decoded = fromHex(digits);
    return decoded ? Result<std::string>(*decoded) : field.expected(Text::tr("pairs of hex digits"));
}

Result<artifacts::DraftItem> readDraftItem(const text::JsonField& field, const tabs::TabPaths& paths)
{
    artifacts::DraftItem item;
    os::FileSlice& payload = item.payload;
    KS_SET(item.name, readHexBytes(field["name_hex"]));
    KS_SET(item.vendor, readHexBytes(field["vendor_hex"]));
    KS_TRY(type, field["type"].unsignedInteger());
    item.type = static_cast<std::uint16_t>(type);
    KS_SET(payload.path, paths.read(field["file"]));
    KS_SET(payload.range.offset, field["offset"].unsignedInteger());
    KS_SET(payload.range.size, field["size"].unsignedInteger());
    // Saving the store fails if the file is no longer the one that these offsets were taken from.
    KS_SET(payload.stamp.size, field["file_size"].unsignedInteger());
    KS_SET(payload.stamp.modifiedNs, field["file_modified_ns"].integer());
    if (const auto now = os::stampOf(payload.path)) {
        payload.stamp.inode = now->inode;
        // Windows sees a file's time only to a tenth of a microsecond.
        if (now->modifiedNs / 100 == payload.stamp.modifiedNs / 100) {
            payload.stamp.modifiedNs = now->modifiedNs;
        }
    }
    return item;
}

} // namespace

text::JsonOut DiffTab::toJson(const tabs::TabPaths& paths) const
{
    return {{"before", paths.write(before)}, {"after", paths.write(after)}};
}

Result<DiffTab> DiffTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    KS_CHECK(field.expectObject({"type", "before", "after"}));
    KS_TRY(before, paths.read(field["before"]));
    KS_TRY(after, paths.read(field["after"]));
    return DiffTab{before, after};
}

text::JsonOut PayloadTab::toJson(const tabs::TabPaths& paths) const
{
    return {{"file", paths.write(path)}, {"payload", name}, {"offset", offset}};
}

Result<PayloadTab> PayloadTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    KS_CHECK(field.expectObject({"type", "file", "payload", "offset"}));
    PayloadTab tab;
    KS_SET(tab.path, paths.read(field["file"]));
    KS_SET(tab.name, field["payload"].string());
    KS_SET(tab.offset, field["offset"].unsignedInteger());
    return tab;
}

text::JsonOut StoreTab::toJson(const tabs::TabPaths& paths) const
{
    text::JsonOut json{{"store", draft.kind == artifacts::StoreKind::Libraries ? "so-store" : "kernel-store"},
        {"items", text::JsonOut::array()}};
    if (draft.intoModel) {
        json["store"] = "om";
    }
    if (!draft.original.empty()) {
        json["file"] = paths.write(draft.original);
    }
    for (const artifacts::DraftItem& item : draft.items) {
        const os::FileSlice& payload = item.payload;
        json["items"].push_back(
            {{"name_hex", toHex(item.name)}, {"vendor_hex", toHex(item.vendor)}, {"type", item.type},
                {"file", paths.write(payload.path)}, {"offset", payload.range.offset}, {"size", payload.range.size},
                {"file_size", payload.stamp.size}, {"file_modified_ns", payload.stamp.modifiedNs}});
    }
    return json;
}

Result<StoreTab> StoreTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    artifacts::StoreDraft draft{
        field["store"].string() == "kernel-store" ? artifacts::StoreKind::Kernels : artifacts::StoreKind::Libraries};
    draft.intoModel = field["store"].string() == "om";
    KS_SET(draft.original, paths.readIfGiven(field["file"]));
    KS_SET(draft.items, field["items"].listOf([&](const text::JsonField& item) { return readDraftItem(item, paths); }));
    return StoreTab{std::move(draft)};
}

std::vector<Path> StoreTab::inputs() const
{
    std::vector<Path> paths{draft.original};
    for (const artifacts::DraftItem& item : draft.items) {
        paths.push_back(item.payload.path);
    }
    return paths;
}

} // namespace ks
