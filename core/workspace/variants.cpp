#include "core/workspace/variants.h"

#include "core/kernels/launch/planner.h"

#include <algorithm>

namespace ks::workspace {
namespace {

bool runsSource(const kernels::LaunchFile& launch, const Path& source, const kernels::Edits& edits)
{
    const auto isSource = [&](const kernels::SourceFile& file) { return os::resolvedPath(file.path) == source; };
    const auto library = kernels::loadSources(launch, {edits});
    return library
        && (std::ranges::any_of(library->sources, isSource) || std::ranges::any_of(library->headers, isSource));
}

bool runsEditedSource(const kernels::LaunchFile& launch, const kernels::OverrideSet& overrides)
{
    return std::ranges::any_of(overrides.texts, [&](const auto& each) {
        return each.second != overrides.stateOf(each.first).base && runsSource(launch, each.first, overrides.texts);
    });
}

kernels::Edits editedLaunchesOf(const Workspace& workspace, const Path& source)
{
    const kernels::Edits edits = workspace.edits();
    kernels::Edits found;
    for (const auto& [path, text] : workspace.launches) {
        if (const auto launch = kernels::parseLaunchFile(text, path); launch && runsSource(*launch, source, edits)) {
            found[path] = text;
        }
    }
    return found;
}

/// Keeps the source's text and launches from before a change as the variant "previous", if they would be lost: unless a
/// variant has them already, they were the originals, or the change has left them as they were.
void keepDisplaced(const Workspace& before, Workspace& after, const Path& source)
{
    const auto read = kernels::readSource(source, before.overrides.texts);
    if (!read) {
        return;
    }
    const std::string& text = *read;
    const kernels::Edits launches = editedLaunchesOf(before, source);
    const kernels::SourceState& held = before.overrides.stateOf(source);
    const bool isKept = std::ranges::any_of(held.variants, [&](const auto& variant) {
        const auto own = held.variantLaunches.find(variant.first);
        return variant.second == text
            && (own == held.variantLaunches.end() ? kernels::Edits() : own->second) == launches;
    });
    const bool isPristine = launches.empty() && (text == kernels::readSource(source, {}) || held.base == text);
    const bool stays =
        text == kernels::readSource(source, after.overrides.texts) && launches == editedLaunchesOf(after, source);
    if (!isKept && !isPristine && !stays) {
        kernels::SourceState& state = after.overrides.states[source];
        state.variants["previous"] = text;
        state.variantLaunches["previous"] = launches;
    }
}

} // namespace

void editLaunch(Workspace& workspace, const Path& path, std::string text)
{
    if (const auto held = workspace.launches.find(path); held != workspace.launches.end() && !os::stampOf(path)) {
        const auto before = kernels::parseLaunchFile(held->second, path);
        if (before && runsEditedSource(*before, workspace.overrides)) {
            workspace.originalLaunches.insert(*held);
        } else if (before) {
            workspace.originalLaunches.erase(path);
        }
    }
    workspace.launches[path] = std::move(text);
}

void keepVariant(Workspace& workspace, const Path& source, const std::string& name)
{
    kernels::SourceState& state = workspace.overrides.states[source];
    state.variants[name] = workspace.overrides.texts.at(source);
    state.variantLaunches[name] = editedLaunchesOf(workspace, source);
}

bool isCurrentVariant(const Workspace& workspace, const Path& source, const std::string& name)
{
    const kernels::SourceState& state = workspace.overrides.stateOf(source);
    const auto text = workspace.overrides.texts.find(source);
    if (text == workspace.overrides.texts.end() || text->second != state.variants.at(name)) {
        return false;
    }
    const auto own = state.variantLaunches.find(name);
    return own == state.variantLaunches.end() || own->second == editedLaunchesOf(workspace, source);
}

Result<> useVariant(Workspace& workspace, const Path& source, const std::string& name)
{
    const Workspace before = workspace;
    KS_CHECK(workspace.overrides.useVariant(source, name));
    const auto& kept = before.overrides.stateOf(source).variantLaunches;
    if (const auto own = kept.find(name); own != kept.end()) {
        // Edited launches go back to their files first. A draft has no file, so it stays.
        for (const auto& [path, text] : editedLaunchesOf(before, source)) {
            if (os::stampOf(path)) {
                workspace.launches.erase(path);
            }
        }
        for (const auto& [path, text] : own->second) {
            editLaunch(workspace, path, text);
        }
    }
    keepDisplaced(before, workspace, source);
    return {};
}

Result<> removeVariant(Workspace& workspace, const Path& source, const std::string& name)
{
    kernels::SourceState& state = workspace.overrides.states[source];
    if (state.variants.erase(name) == 0) {
        return badInput(Text::tr("has no variant %1", name), {source});
    }
    state.variantLaunches.erase(name);
    return {};
}

void restoreComparison(Workspace& workspace, const kernels::AbComparison& comparison)
{
    const Workspace before = workspace;
    workspace.overrides.restore(comparison.sources, comparison.untouched);
    const Path launch = os::resolvedPath(comparison.launch);
    if (comparison.launchText && kernels::readSource(launch, {}) == *comparison.launchText) {
        workspace.launches.erase(launch);
    } else if (comparison.launchText) {
        editLaunch(workspace, launch, *comparison.launchText);
    }
    for (const auto& [source, text] : comparison.sources) {
        keepDisplaced(before, workspace, source);
    }
    if (comparison.sources.empty() && !comparison.untouched.empty()) {
        keepDisplaced(before, workspace, comparison.untouched.front());
    }
}

} // namespace ks::workspace
