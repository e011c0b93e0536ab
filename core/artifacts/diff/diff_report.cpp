#include "core/artifacts/diff/diff.h"
#include "core/present/problem_json.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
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
    const std::array names{Text::tr("added"), Text::tr("removed"), Text::tr("changed")};
    return names.at(static_cast<std::size_t>(change));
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
            return present::Cell();
        }
        if (row.change->kind == DiffItemKind::File && row.field->*side == presentItem) {
            return present::Cell(Text::tr("exists"));
        }
        return row.field->*side ? present::Cell(*(row.field->*side))
                                : present::Cell(Text::tr("absent"), Severity::Note);
    };
}

present::Table changeTable(const std::shared_ptr<const DiffResult>& result)
{
    std::vector<DiffRow> rows;
    for (const Change& change : result->changes) {
        if (change.fields.empty()) {
            rows.push_back({present::partOfShared(result, change)});
        }
        for (const FieldChange& field : change.fields) {
            rows.push_back({present::partOfShared(result, change), &field});
        }
    }
    return present::TableOf<DiffRow>("changes", Text::tr("Changes"), std::move(rows))
        .words(Text::tr("Change"), [](const DiffRow& row) { return changeText(row.change->change); })
        .words(Text::tr("Kind"), [](const DiffRow& row) { return kindText(row.change->kind); })
        .words(Text::tr("Name"), [](const DiffRow& row) { return fullName(*row.change); })
        .words(Text::tr("Field"), [](const DiffRow& row) { return row.field ? row.field->label : Text(); })
        .code(Text::tr("Before"), sideOf(&FieldChange::before))
        .code(Text::tr("After"), sideOf(&FieldChange::after))
        .links([](const DiffRow& row, present::RowLinks& links) {
            if (const auto& pair = row.change->descriptors) {
                links.add(descriptor::DescriptorPair{pair->first, pair->second});
            }
        })
        .build(Text::tr("Every field, kernel and library is the same in both."));
}

} // namespace

present::Report report(const std::shared_ptr<const DiffResult>& result)
{
    present::Report report{.headline = Text::tr("No differences"),
        .severity = Severity::Success,
        .tables = {changeTable(result)},
        .problems = result->problems};
    if (!result->uncompared.empty()) {
        report.headline = Text::tr("The packs, stores and models are the same, but other files differ");
        report.severity = Severity::Warning;
        report.tables.insert(report.tables.begin(),
            present::TableOf<std::string>("uncompared", Text::tr("Not compared"), result->uncompared)
                .words(Text::tr("File"), std::identity())
                .build());
    }
    if (result->changes.empty()) {
        return report;
    }
    const auto count = [&](ChangeKind kind) {
        return present::countText(
            static_cast<std::uint64_t>(std::ranges::count(result->changes, kind, &Change::change)));
    };
    report.headline = Text::tr("%1 added, %2 removed, %3 changed", count(ChangeKind::Added), count(ChangeKind::Removed),
        count(ChangeKind::Changed));
    report.severity = Severity::Warning;
    if (const Change& first = result->changes.front(); first.kind == DiffItemKind::Target) {
        const auto side = [](const std::optional<std::string>& value) {
            return value ? Text::of(*value) : Text::tr("absent");
        };
        for (const FieldChange& field : first.fields) {
            report.facts.push_back({Text::of(field.field), Text::tr("%1 → %2", side(field.before), side(field.after))});
        }
    }
    return report;
}

text::JsonOut toJson(const DiffResult& result)
{
    text::JsonOut json{
        {"added", text::JsonOut::array()}, {"removed", text::JsonOut::array()}, {"changed", text::JsonOut::array()}};
    for (const Change& change : result.changes) {
        text::JsonOut item{{"name", change.name}, {"kind", kindText(change.kind).english()}};
        if (change.kind == DiffItemKind::Library) {
            item["vendor"] = change.vendor;
        }
        if (!change.within.empty()) {
            item["within"] = change.within;
        }
        for (const FieldChange& field : change.fields) {
            item["fields"].push_back({{"field", field.field}, {"before", text::valueOrNull(field.before)},
                {"after", text::valueOrNull(field.after)}});
        }
        json[changeText(change.change).english()].push_back(std::move(item));
    }
    json["uncompared"] = result.uncompared;
    present::addProblems(json, result.problems);
    return json;
}

} // namespace ks::artifacts
