#include "widgets/editor/edit_store.h"

#include <set>

namespace ks {

void EditStore::replaceAll(const Workspace& workspace)
{
    Edits launches = std::exchange(m_held.launches, workspace.launches);
    launches.insert(workspace.launches.begin(), workspace.launches.end());
    adopt(workspace.overrides);
    for (const auto& launch : launches) {
        emit changed(launch.first);
    }
}

const std::string* EditStore::find(const Path& path) const
{
    for (const Edits* edits : {&m_held.overrides.texts, &m_held.launches}) {
        if (const auto found = edits->find(path); found != edits->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

void EditStore::set(EditKind kind, const Path& path, std::string text)
{
    if (kind == EditKind::Source) {
        m_held.overrides.set(path, std::move(text));
    } else {
        m_held.launches[path] = std::move(text);
    }
    emit changed(path);
}

void EditStore::remove(const Path& path)
{
    if (find(path)) {
        m_held.launches.erase(path);
        m_held.overrides.revert(path);
        emit changed(path);
    }
}

Result<> EditStore::change(const std::function<Result<>(OverrideSet&)>& apply)
{
    OverrideSet overrides = m_held.overrides;
    KS_CHECK(apply(overrides));
    adopt(std::move(overrides));
    return {};
}

void EditStore::adopt(OverrideSet overrides)
{
    std::swap(overrides, m_held.overrides);
    std::set<Path> touched;
    const auto addDifferent = [&](const auto& one, const auto& other) {
        for (const auto& [path, value] : one) {
            if (const auto twin = other.find(path); twin == other.end() || twin->second != value) {
                touched.insert(path);
            }
        }
    };
    addDifferent(overrides.texts, m_held.overrides.texts);
    addDifferent(m_held.overrides.texts, overrides.texts);
    addDifferent(overrides.states, m_held.overrides.states);
    addDifferent(m_held.overrides.states, overrides.states);
    for (const Path& path : touched) {
        emit changed(path);
    }
}

} // namespace ks
