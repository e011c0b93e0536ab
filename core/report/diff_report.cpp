#include "core/report/diff_report.h"

#include "core/platform/json_or_null.h"
#include "core/report/artifact_json.h"
#include "core/report/row_links.h"
#include "core/report/units.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

/// One changed field, or one whole item that came or went.
struct DiffRow {
    std::shared_ptr<const Change> change;
    const FieldChange* field = nullptr;
};

Text kindText(DiffItemKind kind)
{
    const std::array names{Text::tr("target"), Text::tr("file"), Text::tr("pack"), Text::tr("library"),
        Text::tr("kernel"), Text::tr("operator"), Text::tr("partition")};
    return names.at(static_cast<std::size_t>(kind));
}

Text changeText(ChangeKind change)
{
    return change == ChangeKind::Added  ? Text::tr("added")
        : change == ChangeKind::Removed ? Text::tr("removed")
                                        : Text::tr("changed");
}

std::string fullName(const Change& change)
{
    return (change.within.empty() ? "" : change.within + ": ") + (change.vendor.empty() ? "" : change.vendor + "/")
        + change.name;
}

auto sideOf(std::optional<std::string> FieldChange::* side)
{
    return [side](const DiffRow& row) {
        if (!row.field) {
            return Cell();
        }
        if (row.change->kind == DiffItemKind::File && row.field->*side == presentItem) {
            return Cell(Text::tr("exists"));
        }
        return row.field->*side ? Cell(*(row.field->*side)) : Cell(Text::tr("absent"), Tone::Muted);
    };
}

Table changeTable(const std::shared_ptr<const Diff>& diff)
{
    std::vector<DiffRow> rows;
    for (const Change& change : diff->changes) {
        if (change.fields.empty()) {
            rows.push_back({partOfShared(diff, change)});
        }
        for (const FieldChange& field : change.fields) {
            rows.push_back({partOfShared(diff, change), &field});
        }
    }
    return TableOf<DiffRow>("changes", Text::tr("Changes"), std::move(rows))
        .words(Text::tr("Change"), [](const DiffRow& row) { return changeText(row.change->change); })
        .words(Text::tr("Kind"), [](const DiffRow& row) { return kindText(row.change->kind); })
        .words(Text::tr("Name"), [](const DiffRow& row) { return fullName(*row.change); })
        .words(Text::tr("Field"), [](const DiffRow& row) { return row.field ? row.field->label : Text(); })
        .code(Text::tr("Before"), sideOf(&FieldChange::before))
        .code(Text::tr("After"), sideOf(&FieldChange::after))
        .links([](const DiffRow& row, RowLinks& links) { links.pair = row.change->descriptors; })
        .build(Text::tr("Every field, kernel and library is the same in both."));
}

} // namespace

Report diffReport(const std::shared_ptr<const Diff>& diff)
{
    Report report{Text::tr("No differences"), Tone::Good, {}, {changeTable(diff)}, diff->problems};
    if (!diff->uncompared.empty()) {
        report.headline = Text::tr("The packs, stores and models are the same, but other files differ");
        report.tone = Tone::Warning;
        report.tables.insert(report.tables.begin(),
            TableOf<std::string>("uncompared", Text::tr("Not compared"), diff->uncompared)
                .words(Text::tr("File"), std::identity())
                .build());
    }
    if (diff->changes.empty()) {
        return report;
    }
    const auto count = [&](ChangeKind kind) {
        return countText(static_cast<std::uint64_t>(std::ranges::count(diff->changes, kind, &Change::change)));
    };
    report.headline = Text::tr("%1 added, %2 removed, %3 changed", count(ChangeKind::Added), count(ChangeKind::Removed),
        count(ChangeKind::Changed));
    report.tone = Tone::Warning;
    if (const Change& first = diff->changes.front(); first.kind == DiffItemKind::Target) {
        const auto side = [](const std::optional<std::string>& value) {
            return value ? Text::of(*value) : Text::tr("absent");
        };
        for (const FieldChange& field : first.fields) {
            report.facts.push_back({Text::of(field.field), Text::tr("%1 → %2", side(field.before), side(field.after))});
        }
    }
    return report;
}

JsonOut toJson(const Diff& diff)
{
    JsonOut json{{"added", JsonOut::array()}, {"removed", JsonOut::array()}, {"changed", JsonOut::array()}};
    for (const Change& change : diff.changes) {
        JsonOut item{{"name", change.name}, {"kind", kindText(change.kind).english()}};
        if (change.kind == DiffItemKind::Library) {
            item["vendor"] = change.vendor;
        }
        if (!change.within.empty()) {
            item["within"] = change.within;
        }
        for (const FieldChange& field : change.fields) {
            item["fields"].push_back(
                {{"field", field.field}, {"before", valueOrNull(field.before)}, {"after", valueOrNull(field.after)}});
        }
        json[changeText(change.change).english()].push_back(std::move(item));
    }
    json["uncompared"] = diff.uncompared;
    addProblems(json, diff.problems);
    return json;
}

} // namespace ks
