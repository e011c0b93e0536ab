#include "core/workspace/variants.h"

#include "core/launch/planner.h"

#include <algorithm>

namespace ks {
namespace {

bool runsSource(const LaunchFile& launch, const Path& source, const Edits& edits)
{
    const auto isSource = [&](const SourceFile& file) { return resolvedPath(file.path) == source; };
    const auto library = loadSources(launch, {edits});
    return library
        && (std::ranges::any_of(library->sources, isSource) || std::ranges::any_of(library->headers, isSource));
}

bool runsEditedSource(const LaunchFile& launch, const OverrideSet& overrides)
{
    return std::ranges::any_of(overrides.texts, [&](const auto& each) {
        return each.second != overrides.stateOf(each.first).base && runsSource(launch, each.first, overrides.texts);
    });
}

Edits editedLaunchesOf(const Workspace& workspace, const Path& source)
{
    const Edits edits = workspace.edits();
    Edits found;
    for (const auto& [path, text] : workspace.launches) {
        if (const auto launch = parseLaunchFile(text, path); launch && runsSource(*launch, source, edits)) {
            found[path] = text;
        }
    }
    return found;
}

void keepDisplaced(const Workspace& before, Workspace& after, const Path& source)
{
    const auto read = readSource(source, before.overrides.texts);
    if (!read) {
        return;
    }
    const std::string& text = *read;
    const Edits launches = editedLaunchesOf(before, source);
    const SourceState& held = before.overrides.stateOf(source);
    const bool isKept = std::ranges::any_of(held.variants, [&](const auto& variant) {
        const auto own = held.variantLaunches.find(variant.first);
        return variant.second == text && (own == held.variantLaunches.end() ? Edits() : own->second) == launches;
    });
    const bool isPristine = launches.empty() && (text == readSource(source, {}) || held.base == text);
    const bool stays = text == readSource(source, after.overrides.texts) && launches == editedLaunchesOf(after, source);
    if (!isKept && !isPristine && !stays) {
        SourceState& state = after.overrides.states[source];
        state.variants["previous"] = text;
        state.variantLaunches["previous"] = launches;
    }
}

} // namespace

void editLaunch(Workspace& workspace, const Path& path, std::string text)
{
    if (const auto held = workspace.launches.find(path); held != workspace.launches.end() && !stampOf(path)) {
        const auto before = parseLaunchFile(held->second, path);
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
    SourceState& state = workspace.overrides.states[source];
    state.variants[name] = workspace.overrides.texts.at(source);
    state.variantLaunches[name] = editedLaunchesOf(workspace, source);
}

bool isCurrentVariant(const Workspace& workspace, const Path& source, const std::string& name)
{
    const SourceState& state = workspace.overrides.stateOf(source);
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
        // A draft has no file to go back to.
        for (const auto& [path, text] : editedLaunchesOf(before, source)) {
            if (stampOf(path)) {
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

void restoreAttempt(Workspace& workspace, const Attempt& attempt)
{
    const Workspace before = workspace;
    workspace.overrides.restore(attempt.sources, attempt.untouched);
    const Path launch = resolvedPath(attempt.launch);
    if (attempt.launchText && readSource(launch, {}) == *attempt.launchText) {
        workspace.launches.erase(launch);
    } else if (attempt.launchText) {
        editLaunch(workspace, launch, *attempt.launchText);
    }
    for (const auto& [source, text] : attempt.sources) {
        keepDisplaced(before, workspace, source);
    }
    if (attempt.sources.empty() && !attempt.untouched.empty()) {
        keepDisplaced(before, workspace, attempt.untouched.front());
    }
}

} // namespace ks
