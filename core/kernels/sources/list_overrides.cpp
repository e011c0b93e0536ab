#include "core/kernels/sources/list_overrides.h"

#include "core/base/strings.h"
#include "core/kernels/sources/check_overrides.h"
#include "core/kernels/sources/text_diff.h"
#include "core/present/row_links.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::kernels {
namespace {

constexpr auto overrideStateNames = std::to_array<std::string_view>({"on", "off", "reverted"});

ListedOverride listedOverride(const OverrideSet& overrides, const Path& path)
{
    const SourceState& state = overrides.stateOf(path);
    ListedOverride row{.path = path,
        .kernel = state.kernel,
        .state = ListedOverride::State::Reverted,
        .originalChanged = overrides.changedOriginal(path).has_value()};
    if (const auto text = overrides.texts.find(path); text != overrides.texts.end()) {
        row.state = state.enabled ? ListedOverride::State::On : ListedOverride::State::Off;
        const std::string base = state.base ? *state.base : readSource(path, {}).value_or("");
        row.changedLines =
            static_cast<std::size_t>(std::ranges::count_if(alignLines(base, text->second), &LinePair::changed));
    }
    for (const auto& variant : state.variants) {
        row.variants.push_back(variant.first);
    }
    return row;
}

present::Cell overrideStateCell(const ListedOverride& row)
{
    switch (row.state) {
    case ListedOverride::State::On: return {Text::tr("on"), Severity::Success};
    case ListedOverride::State::Off: return {Text::tr("off"), Severity::Note};
    case ListedOverride::State::Reverted: break;
    }
    return {Text::tr("reverted"), Severity::Note};
}

present::Cell originalStateCell(const ListedOverride& row)
{
    if (row.originalChanged) {
        return {Text::tr("has changed"), Severity::Warning};
    }
    return Text::tr("as it was");
}

} // namespace

OverrideList listOverrides(const OverrideSet& overrides)
{
    std::set<Path> paths;
    for (const auto& [path, text] : overrides.texts) {
        paths.insert(path);
    }
    for (const auto& [path, state] : overrides.states) {
        if (!state.variants.empty()) {
            paths.insert(path);
        }
    }
    OverrideList list{.problems = checkActiveOverrides(overrides)};
    for (const Path& path : paths) {
        list.overrides.push_back(listedOverride(overrides, path));
    }
    return list;
}

present::Report report(const OverrideList& list)
{
    const auto on = std::ranges::count(list.overrides, ListedOverride::State::On, &ListedOverride::state);
    const auto off = std::ranges::count(list.overrides, ListedOverride::State::Off, &ListedOverride::state);
    return {.headline = Text::tr("%1 of %2 overrides are on", on, on + off),
        .tables = {tableOf(list)},
        .problems = list.problems};
}

present::Table tableOf(const OverrideList& list)
{
    return present::TableOf<ListedOverride>(overridesTableName, Text::tr("Overrides"), list.overrides)
        .words(Text::tr("State"), overrideStateCell)
        .number(Text::tr("Changed lines"), &ListedOverride::changedLines)
        .words(Text::tr("Original"), originalStateCell)
        .words(Text::tr("Variants"), [](const ListedOverride& row) { return joined(row.variants, ", "); })
        .words(Text::tr("File"), [](const ListedOverride& row) { return row.path.utf8(); })
        .links([](const ListedOverride& row, present::RowLinks& links) { links.file = SourceLocation{row.path}; })
        .build(Text::tr("Select a kernel and press Override, or just type in its source."));
}

text::JsonOut toJson(const OverrideList& list)
{
    text::JsonOut rows = text::JsonOut::array();
    for (const ListedOverride& row : list.overrides) {
        rows.push_back({{"path", row.path.utf8()}, {"kernel", row.kernel},
            {"state", nameAt(row.state, overrideStateNames)}, {"changed_lines", row.changedLines},
            {"original_changed", row.originalChanged}, {"variants", row.variants}});
    }
    return {{"overrides", std::move(rows)}};
}

OverrideSet overridesWithin(const SourceTree& tree, OverrideSet overrides)
{
    const auto isOutside = [&](const auto& each) {
        return std::ranges::count(tree.files, each.first, &TreeFile::path) == 0;
    };
    std::erase_if(overrides.texts, isOutside);
    std::erase_if(overrides.states, isOutside);
    return overrides;
}

std::string originalChangesOf(const OverrideSet& overrides)
{
    std::string diff;
    for (const auto& [path, state] : overrides.states) {
        if (const auto now = overrides.changedOriginal(path)) {
            diff += unifiedDiff(*state.base, *now, path.withoutRoot().utf8());
        }
    }
    return diff;
}

} // namespace ks::kernels
