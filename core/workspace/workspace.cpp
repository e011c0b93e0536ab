#include "core/workspace/workspace.h"

#include "core/base/strings.h"
#include "core/kernels/sources/edits_json.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/tabs/tab_json.h"
#include "core/text/json_field.h"
#include "core/text/saved_header.h"

#include <nlohmann/json.hpp>

namespace ks::workspace {
namespace {

text::JsonOut statesJson(const std::map<Path, kernels::SourceState>& states, const Path& file)
{
    text::JsonOut list = text::JsonOut::array();
    for (const auto& [path, state] : states) {
        text::JsonOut variants = text::JsonOut::object();
        for (const auto& [name, text] : state.variants) {
            variants[name] = split(text, '\n');
        }
        list.push_back({{"file", os::pathFrom(file, path)}, {"enabled", state.enabled}, {"pinned", state.pinned},
            {"kernel", state.kernel}, {"options", state.options},
            {"base", state.base ? text::JsonOut(split(*state.base, '\n')) : text::JsonOut()},
            {"variants", std::move(variants)}});
        for (const auto& [name, launches] : state.variantLaunches) {
            list.back()["variant_launches"][name] = kernels::editsJson(launches, file);
        }
    }
    return list;
}

Result<kernels::SourceState> readSourceState(const text::JsonField& field, const Path& file)
{
    KS_CHECK(
        field.expectObject({"file", "enabled", "pinned", "kernel", "options", "base", "variants", "variant_launches"}));
    kernels::SourceState state;
    KS_SET(state.enabled, field["enabled"].booleanOr(true));
    KS_SET(state.pinned, field["pinned"].booleanOr(false));
    KS_SET(state.kernel, field["kernel"].stringOr(""));
    KS_SET(state.options, field["options"].stringOr(""));
    if (field["base"]) {
        KS_SET(state.base, kernels::readLines(field["base"]));
    }
    KS_TRY(variants, field["variants"].members());
    for (const auto& [name, lines] : variants) {
        KS_SET(state.variants[name], kernels::readLines(lines));
    }
    KS_TRY(launches, field["variant_launches"].members());
    for (const auto& [name, list] : launches) {
        KS_SET(state.variantLaunches[name], kernels::readEdits(list, file));
    }
    return state;
}

class WorkspaceReader {
public:
    WorkspaceReader(const Path& file, std::span<const tabs::TabType> tabTypes)
        : m_file(file)
        , m_paths(file)
        , m_tabTypes(tabTypes)
    {
    }

    Result<WorkspaceFile> read(const text::JsonField& root) const
    {
        if (root["kind"].string().value_or("") != "workspace") {
            return badInput(Text::tr("this is not a Kernelscope workspace"));
        }
        KS_CHECK(root.expectVersion(workspaceFileVersion));
        KS_CHECK(root.expectObject({"version", "kind", "tabs", "current_tab", "overrides", "sources", "launches",
            "original_launches", "saved_as", "saved_modified_ns"}));
        WorkspaceFile file;
        KS_SET(file.workspace.tabs, root["tabs"].listOf([this](const text::JsonField& field) {
            return tabs::readTab(field, m_paths, m_tabTypes);
        }));
        if (root["current_tab"]) {
            KS_SET(file.workspace.currentTab, root["current_tab"].unsignedInteger());
        }
        KS_SET(file.workspace.overrides.texts, kernels::readEdits(root["overrides"], m_file));
        KS_TRY(sources, root["sources"].list());
        for (const text::JsonField& source : sources) {
            KS_TRY(original, m_paths.read(source["file"]));
            KS_SET(file.workspace.overrides.states[original], readSourceState(source, m_file));
        }
        KS_SET(file.workspace.launches, kernels::readEdits(root["launches"], m_file));
        KS_SET(file.workspace.originalLaunches, kernels::readEdits(root["original_launches"], m_file));
        if (root["saved_as"]) {
            KS_SET(file.savedAs, m_paths.read(root["saved_as"]));
        }
        if (root["saved_modified_ns"]) {
            KS_SET(file.savedModifiedNs, root["saved_modified_ns"].integer());
        }
        return file;
    }

private:
    const Path& m_file;
    tabs::TabPaths m_paths;
    std::span<const tabs::TabType> m_tabTypes;
};

} // namespace

kernels::Edits Workspace::edits() const
{
    kernels::Edits all = overrides.active();
    all.insert(launches.begin(), launches.end());
    return all;
}

bool Workspace::hasWorkBeyond(const Workspace& saved) const
{
    const auto isNewWork = [&](const tabs::Tab& tab) {
        return tab.holdsWork() && std::ranges::count(saved.tabs, tab) == 0;
    };
    return overrides != saved.overrides || launches != saved.launches || originalLaunches != saved.originalLaunches
        || std::ranges::any_of(tabs, isNewWork);
}

Result<> saveWorkspace(const WorkspaceFile& file, const Path& path)
{
    text::JsonOut json{{"version", workspaceFileVersion}, {"kind", "workspace"}, {"tabs", text::JsonOut::array()}};
    for (const tabs::Tab& tab : file.workspace.tabs) {
        json["tabs"].push_back(tabs::tabJson(tab, tabs::TabPaths(path)));
    }
    json["current_tab"] = file.workspace.currentTab;
    json["overrides"] = kernels::editsJson(file.workspace.overrides.texts, path);
    json["sources"] = statesJson(file.workspace.overrides.states, path);
    json["launches"] = kernels::editsJson(file.workspace.launches, path);
    if (!file.workspace.originalLaunches.empty()) {
        json["original_launches"] = kernels::editsJson(file.workspace.originalLaunches, path);
    }
    if (!file.savedAs.empty()) {
        json["saved_as"] = os::pathFrom(path, file.savedAs);
    }
    if (file.savedModifiedNs) {
        json["saved_modified_ns"] = *file.savedModifiedNs;
    }
    const std::string text = text::indented(json);
    if (text.size() > text::maxJsonBytes) {
        return fail(ErrorKind::Limit, Text::tr("a workspace is limited to %1 bytes", text::maxJsonBytes), {path});
    }
    KS_CHECK(text::checkNotNewer(path, "workspace", workspaceFileVersion));
    return os::saveFile(path, text);
}

Result<WorkspaceFile> loadWorkspace(const Path& path, std::span<const tabs::TabType> tabTypes)
{
    KS_TRY(json, text::readJsonFile(path));
    return inFile(WorkspaceReader(path, tabTypes).read(text::JsonField(json)), path);
}

} // namespace ks::workspace
