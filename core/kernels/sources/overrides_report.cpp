#include "core/base/strings.h"
#include "core/kernels/sources/library_report.h"
#include "core/kernels/sources/override_exchange.h"
#include "core/kernels/sources/text_diff.h"
#include "core/present/row_links.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

struct OverrideRow {
    Path path;
    SourceState state;
    bool present = false;
    bool stale = false;
    std::size_t changedLines = 0;
    std::vector<std::string> variants;
};

std::vector<OverrideRow> rowsOf(const OverrideSet& overrides)
{
    std::map<Path, SourceState> states = overrides.states;
    for (const auto& each : overrides.texts) {
        states.try_emplace(each.first);
    }
    std::vector<OverrideRow> rows;
    for (const auto& [path, state] : states) {
        OverrideRow row{path, {.enabled = state.enabled, .kernel = state.kernel}, overrides.texts.contains(path),
            overrides.changedOriginal(path).has_value()};
        const std::string base = state.base ? *state.base : readSource(path, {}).value_or("");
        row.changedLines = row.present ? static_cast<std::size_t>(std::ranges::count_if(
                                             alignLines(base, overrides.texts.at(path)), &LinePair::changed))
                                       : 0;
        for (const auto& variant : state.variants) {
            row.variants.push_back(variant.first);
        }
        if (row.present || !row.variants.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

present::Report overridesReport(const OverrideSet& overrides)
{
    present::Report report{Text::tr("%1 of %2 overrides are on", overrides.active().size(), overrides.texts.size())};
    report.tables.push_back(present::TableOf<OverrideRow>("overrides", Text::tr("Overrides"), rowsOf(overrides))
            .words(Text::tr("State"),
                [](const OverrideRow& row) {
                    return !row.present     ? present::Cell(Text::tr("reverted"), Severity::Note)
                        : row.state.enabled ? present::Cell(Text::tr("on"), Severity::Success)
                                            : present::Cell(Text::tr("off"), Severity::Note);
                })
            .number(Text::tr("Changed lines"), &OverrideRow::changedLines)
            .words(Text::tr("Original"),
                [](const OverrideRow& row) {
                    return row.stale ? present::Cell(Text::tr("has changed"), Severity::Warning)
                                     : present::Cell(Text::tr("as it was"));
                })
            .words(Text::tr("Variants"), [](const OverrideRow& row) { return joined(row.variants, ", "); })
            .words(Text::tr("File"), [](const OverrideRow& row) { return row.path.utf8(); })
            .links([](const OverrideRow& row, present::RowLinks& links) { links.file = SourceLocation{row.path}; })
            .build(Text::tr("Select a kernel and press Override, or just type in its source.")));
    for (const auto& each : overrides.active()) {
        std::ranges::move(checkOverride(overrides, each.first), std::back_inserter(report.problems));
    }
    return report;
}

text::JsonOut toJson(const OverrideSet& overrides)
{
    text::JsonOut list = text::JsonOut::array();
    for (const OverrideRow& row : rowsOf(overrides)) {
        list.push_back({{"path", row.path.utf8()}, {"kernel", row.state.kernel},
            {"state",
                !row.present            ? "reverted"
                    : row.state.enabled ? "on"
                                        : "off"},
            {"changed_lines", row.changedLines}, {"original_changed", row.stale}, {"variants", row.variants}});
    }
    return {{"overrides", std::move(list)}};
}

} // namespace ks::kernels
