#include "widgets/editor/edit_store.h"

namespace ks {

void EditStore::replaceAll(const Workspace& workspace)
{
    Edits touched = m_held.edits();
    touched.merge(workspace.edits());
    m_held = {.overrides = workspace.overrides, .launches = workspace.launches};
    for (const auto& edit : touched) {
        emit changed(edit.first);
    }
}

const std::string* EditStore::find(const Path& path) const
{
    for (const Edits* edits : {&m_held.overrides, &m_held.launches}) {
        if (const auto found = edits->find(path); found != edits->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

void EditStore::set(EditKind kind, const Path& path, std::string text)
{
    (kind == EditKind::Source ? m_held.overrides : m_held.launches)[path] = std::move(text);
    emit changed(path);
}

void EditStore::remove(const Path& path)
{
    if (m_held.overrides.erase(path) + m_held.launches.erase(path) > 0) {
        emit changed(path);
    }
}

} // namespace ks
