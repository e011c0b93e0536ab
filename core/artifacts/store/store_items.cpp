#include "core/artifacts/store/store_items.h"

#include "core/artifacts/elf/elf_file.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {

text::JsonOut itemsJson(const std::vector<StoreItem>& items, StoreKind kind)
{
    text::JsonOut list = text::JsonOut::array();
    for (const StoreItem& item : items) {
        text::JsonOut& json = list.emplace_back();
        json["name"] = item.name;
        if (kind == StoreKind::Libraries) {
            json["vendor"] = item.vendor;
            json["type"] = item.type;
        }
        json["size"] = item.payload.size;
        json["offset"] = item.payload.offset;
        json["machine"] = item.machine ? text::JsonOut(machineName(*item.machine)) : text::JsonOut();
        if (!item.sha256.empty()) {
            json["sha256"] = item.sha256;
        }
    }
    return list;
}

void addItemFields(FieldCollector& fields, const std::vector<StoreItem>& items, StoreKind kind)
{
    using enum ByteField::Role;
    auto item = std::ranges::partition_point(
        items, [&](const StoreItem& each) { return each.payload.end() <= fields.window().offset; });
    for (; item != items.end() && item->headOffset < fields.window().end(); ++item) {
        fields.at(item->headOffset).next(4, Magic, Text::tr("item magic"));
        if (kind == StoreKind::Libraries) {
            fields.next(2, Length, Text::tr("name length")).next(2, Scalar, Text::tr("library type"));
            fields.next(4, Length, Text::tr("vendor length"));
        } else {
            fields.next(4, Length, Text::tr("name length"));
        }
        fields.next(4, Length, Text::tr("payload length")).next(item->name.size(), Name, Text::tr("name"));
        fields.next(item->vendor.size(), Name, Text::tr("vendor"));
        fields.next(item->payload.size, Body, Text::tr("payload of %1", item->name));
    }
}

void addItemPayloads(std::vector<PayloadRef>& payloads, const std::vector<StoreItem>& items, const os::FileSlice& file)
{
    for (const StoreItem& item : items) {
        payloads.push_back({item, file.at(item.payload)});
    }
}

void addItemsToDiff(std::vector<DiffItem>& diffItems, const std::vector<StoreItem>& items, StoreKind kind)
{
    for (const StoreItem& each : items) {
        DiffItem& item = diffItems.emplace_back(DiffItem{
            .kind = DiffItemKind::Kernel,
            .vendor = each.vendor,
            .name = each.name,
            .fields = {{"sha256", each.sha256}, {"size", std::to_string(each.payload.size)}},
        });
        if (kind == StoreKind::Libraries) {
            item.kind = DiffItemKind::Library;
            item.fields["type"] = std::to_string(each.type);
        }
        if (each.machine) {
            item.fields["machine"] = machineName(*each.machine);
        }
    }
}

} // namespace ks::artifacts
