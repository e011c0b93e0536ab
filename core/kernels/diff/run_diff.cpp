#include "core/kernels/diff/run_diff.h"

namespace ks::kernels {
namespace {

using artifacts::ChangeKind;

Text changeWord(ChangeKind change)
{
    switch (change) {
    case ChangeKind::Added: return Text::tr("added");
    case ChangeKind::Removed: return Text::tr("removed");
    case ChangeKind::Changed: break;
    }
    return Text::tr("changed");
}

std::optional<std::string> fieldOfItem(const NamedItems& items, const std::string& name, const std::string& field)
{
    const auto item = items.find(name);
    return item != items.end() && item->second.contains(field) ? std::optional(item->second.at(field)) : std::nullopt;
}

} // namespace

ItemChanges changesBetweenItems(const NamedItems& before, const NamedItems& after)
{
    NamedItems all = before;
    for (const auto& [name, fields] : after) {
        all[name].insert(fields.begin(), fields.end());
    }
    ItemChanges changes;
    for (const auto& [name, fields] : all) {
        ItemChange change{.name = name};
        if (!before.contains(name) || !after.contains(name)) {
            change.change = after.contains(name) ? ChangeKind::Added : ChangeKind::Removed;
        }
        for (const auto& [field, value] : fields) {
            if (const artifacts::FieldChange each{
                    field, fieldOfItem(before, name, field), fieldOfItem(after, name, field)};
                each.before != each.after) {
                change.fields.push_back(each);
            }
        }
        if (!change.fields.empty()) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

present::Table changeTableOf(const ItemChanges& changes)
{
    struct Row {
        ChangeKind change;
        std::string name;
        artifacts::FieldChange field;
    };
    std::vector<Row> rows;
    for (const ItemChange& change : changes) {
        for (const artifacts::FieldChange& field : change.fields) {
            rows.push_back({change.change, change.name, field});
        }
    }
    return present::TableOf<Row>("changes", Text::tr("Changes"), std::move(rows))
        .words(Text::tr("Change"), [](const Row& row) { return changeWord(row.change); })
        .code(Text::tr("Name"), &Row::name)
        .words(Text::tr("Field"), [](const Row& row) { return row.field.field; })
        .code(Text::tr("Before"), [](const Row& row) { return row.field.before.value_or(""); })
        .code(Text::tr("After"), [](const Row& row) { return row.field.after.value_or(""); })
        .build(Text::tr("Nothing differs."));
}

text::JsonOut changesJson(const ItemChanges& changes, std::string_view kind)
{
    text::JsonOut json;
    for (const char* key : {"added", "removed", "changed", "uncompared"}) {
        json[key] = text::JsonOut::array();
    }
    for (const ItemChange& change : changes) {
        text::JsonOut item{{"name", change.name}, {"kind", kind}};
        for (const artifacts::FieldChange& field : change.fields) {
            item["fields"].push_back({{"field", field.field}, {"before", text::valueOrNull(field.before)},
                {"after", text::valueOrNull(field.after)}});
        }
        json[changeWord(change.change).english()].push_back(std::move(item));
    }
    return json;
}

} // namespace ks::kernels
