#include "core/artifacts/diff/diff.h"
#include "core/artifacts/diff/diff_summary.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/present/problem_json.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"
#include "core/text/qt_text.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

constexpr const char* changeTableName = "changes";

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
    return present::TableOf<DiffRow>(
        changeTableName, result->models ? Text::tr("Every field") : Text::tr("Changes"), std::move(rows))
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

bool differInShape(const Change& change)
{
    const auto shapes = [](const descriptor::Descriptor& call) {
        return std::pair(descriptor::briefText(call.tensors), descriptor::briefText(call.outputs));
    };
    return change.descriptors && shapes(change.descriptors->first) != shapes(change.descriptors->second);
}

bool isAboutKernel(const FieldChange& field)
{
    return field.field.starts_with("kernels") || field.field == "block_dim";
}

/// One changed item of a model.
struct ItemRow {
    /// The important first.
    enum class Weight : std::uint8_t { Target, CameOrWent, Other, Changed, Reshaped, Recompiled, TaskList };

    std::shared_ptr<const Change> change;
    Weight weight = Weight::Other;
};

ItemRow::Weight weightOf(const Change& change)
{
    using enum ItemRow::Weight;
    if (change.kind == DiffItemKind::Target) {
        return Target;
    }
    if (change.change != ChangeKind::Changed) {
        return CameOrWent;
    }
    if (change.kind != DiffItemKind::Operator) {
        // The task list only follows from the operators.
        return change.name == "TASK_INFO" ? TaskList : Other;
    }
    if (differInShape(change)) {
        return Reshaped;
    }
    return std::ranges::all_of(change.fields, isAboutKernel) ? Recompiled : Changed;
}

present::Cell weightCell(const ItemRow& row)
{
    switch (row.weight) {
    case ItemRow::Weight::Reshaped: return Text::tr("reshaped");
    case ItemRow::Weight::Recompiled: return Text::tr("recompiled");
    case ItemRow::Weight::CameOrWent: return {changeText(row.change->change), Severity::Warning};
    default: return changeText(row.change->change);
    }
}

/// Of a reshaped operator its outputs, or its inputs if only those differ. Of any other item, its first field.
std::string leadingValue(const ItemRow& row, bool after)
{
    if (row.weight == ItemRow::Weight::Reshaped) {
        const auto& [first, second] = *row.change->descriptors;
        const bool outputsDiffer = descriptor::briefText(first.outputs) != descriptor::briefText(second.outputs);
        const descriptor::Descriptor& side = after ? second : first;
        return descriptor::briefText(outputsDiffer ? side.outputs : side.tensors);
    }
    if (row.change->fields.empty()) {
        return {};
    }
    const FieldChange& field = row.change->fields.front();
    constexpr std::size_t shownDigits = 12;
    const std::optional<std::string>& value = after ? field.after : field.before;
    if (!value) {
        return text::translated(Text::tr("absent"));
    }
    const std::string shown = field.field.ends_with("sha256") ? abridged(*value, shownDigits) : *value;
    // Alone, the value of an attribute would say nothing.
    return field.field.starts_with(attributeFieldPrefix) ? field.field.substr(attributeFieldPrefix.size()) + "=" + shown
                                                         : shown;
}

present::Facts itemFacts(const ItemRow& row)
{
    present::Facts facts{{Text::tr("Name"), fullName(*row.change)}, {Text::tr("Change"), weightCell(row)}};
    for (const FieldChange& field : row.change->fields) {
        facts.push_back({Text::tr("%1, before", field.label), field.before.value_or("")});
        facts.push_back({Text::tr("%1, after", field.label), field.after.value_or("")});
    }
    return facts;
}

/// One row for each item, where the table of changes has one for each field.
present::Table changedItemTable(const std::shared_ptr<const DiffResult>& result)
{
    std::vector<ItemRow> rows;
    for (const Change& change : result->changes) {
        if (!change.ofOperator) {
            rows.push_back({present::partOfShared(result, change), weightOf(change)});
        }
    }
    std::ranges::stable_sort(
        rows, {}, [](const ItemRow& row) { return std::pair(row.change->opType.starts_with("Const"), row.weight); });
    return present::TableOf<ItemRow>("items", Text::tr("What changed"), std::move(rows))
        .words(Text::tr("Change"), weightCell)
        .words(Text::tr("Type"),
            [](const ItemRow& row) {
                return row.change->opType.empty() ? present::Cell(kindText(row.change->kind), Severity::Note)
                                                  : present::Cell(row.change->opType);
            })
        .alias("op")
        .words(Text::tr("Name"), [](const ItemRow& row) { return fullName(*row.change); })
        .findable()
        .code(Text::tr("Before"), [](const ItemRow& row) { return leadingValue(row, false); })
        .code(Text::tr("After"), [](const ItemRow& row) { return leadingValue(row, true); })
        .words(Text::tr("Fields"),
            [](const ItemRow& row) { return joined(row.change->fields, ", ", std::mem_fn(&FieldChange::field)); })
        .links([](const ItemRow& row, present::RowLinks& links) {
            if (const auto& pair = row.change->descriptors) {
                links.add(descriptor::DescriptorPair{pair->first, pair->second});
            }
            links.add(present::RowsLink{changeTableName, present::filterFor(Text::tr("Name"), fullName(*row.change))});
        })
        .details(itemFacts)
        .build();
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
        if (result->models && result->models->renamed > 0) {
            report.headline = Text::plural("No differences, apart from %n names that atc invents",
                "No differences, apart from %n name that atc invents", result->models->renamed);
        }
        if (result->models && result->models->summaries[0].commandLine != result->models->summaries[1].commandLine) {
            report.headline = Text::tr("No differences, apart from atc's command line");
            report.facts = summaryOfChanges(*result).facts;
        }
        return report;
    }
    present::Report summary = summaryOfChanges(*result);
    summary.severity = Severity::Warning;
    summary.tables = std::move(report.tables);
    summary.problems = std::move(report.problems);
    if (result->models) {
        summary.tables.insert(summary.tables.begin(), changedItemTable(result));
        summary.csvTable = changeTableName;
    }
    return summary;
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
    if (result.models) {
        json["summary"] = toJson(*result.models);
    }
    json["uncompared"] = result.uncompared;
    present::addProblems(json, result.problems);
    return json;
}

} // namespace ks::artifacts
