#include "core/kernels/diff/tuner_file_diff.h"

#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/present/problem_json.h"

namespace ks::kernels {

Result<TunerFileDiff> diffTunerFiles(const Path& before, const Path& after)
{
    TunerFileDiff diff;
    std::vector<NamedItems> sides;
    for (const Path& path : {before, after}) {
        KS_TRY(table, armcl::readTunerTable(path));
        std::ranges::move(table.problems, std::back_inserter(diff.problems));
        NamedItems& rows = sides.emplace_back();
        for (const armcl::TunerRow& row : table.rows) {
            NamedItems::mapped_type fields{{"local", row.local.empty() ? "-" : sizeText(row.local)}};
            if (row.batchModifier != 0) {
                fields["wbsm"] = std::to_string(row.batchModifier);
            }
            rows.emplace(row.key, std::move(fields));
        }
    }
    diff.changes = changesBetweenItems(sides[0], sides[1]);
    return diff;
}

present::Report report(const TunerFileDiff& diff)
{
    using enum artifacts::ChangeKind;
    const auto count = [&](artifacts::ChangeKind kind) {
        return std::ranges::count(diff.changes, kind, &ItemChange::change);
    };
    return {.headline = diff.changes.empty()
            ? Text::tr("Both have the same local sizes")
            : Text::tr("Rows changed: %1; added: %2; removed: %3", count(Changed), count(Added), count(Removed)),
        .tables = {changeTableOf(diff.changes)},
        .problems = diff.problems};
}

text::JsonOut toJson(const TunerFileDiff& diff)
{
    text::JsonOut json = changesJson(diff.changes, "row");
    present::addProblems(json, diff.problems);
    return json;
}

} // namespace ks::kernels
