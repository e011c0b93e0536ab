#include "widgets/kernels/sources/edit_store.h"

#include "core/workspace/variants.h"

#include <set>

namespace ks {

void EditStore::replaceAll(const workspace::Workspace& workspace)
{
    adopt({.overrides = workspace.overrides,
        .launches = workspace.launches,
        .originalLaunches = workspace.originalLaunches});
}

const std::string* EditStore::find(const Path& path) const
{
    for (const kernels::Edits* edits : {&m_held.overrides.texts, &m_held.launches}) {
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
        workspace::editLaunch(m_held, path, std::move(text));
    }
    emit changed(path);
}

void EditStore::remove(const Path& path)
{
    if (find(path)) {
        m_held.launches.erase(path);
        m_held.originalLaunches.erase(path);
        m_held.overrides.revert(path);
        emit changed(path);
    }
}

Result<> EditStore::change(const std::function<Result<>(kernels::OverrideSet&)>& apply)
{
    return changeAll([&](workspace::Workspace& edits) { return apply(edits.overrides); });
}

Result<> EditStore::changeAll(const std::function<Result<>(workspace::Workspace&)>& apply)
{
    workspace::Workspace edits = m_held;
    KS_CHECK(apply(edits));
    adopt(std::move(edits));
    return {};
}

bool EditStore::step(const workspace::Workspace& from, const workspace::Workspace& to)
{
    if (m_held != from) {
        return false;
    }
    adopt(to);
    return true;
}

void EditStore::makeOriginal(const Path& launch)
{
    if (const auto text = kernels::readSource(launch, m_held.launches)) {
        m_held.originalLaunches[launch] = *text;
        emit changed(launch);
    }
}

void EditStore::adopt(workspace::Workspace edits)
{
    const workspace::Workspace before = std::exchange(m_held, std::move(edits));
    std::set<Path> touched;
    const auto addDifferent = [&](const auto& one, const auto& other) {
        for (const auto& [path, value] : one) {
            if (const auto twin = other.find(path); twin == other.end() || twin->second != value) {
                touched.insert(path);
            }
        }
    };
    for (const auto& [one, other] : {std::pair(&before, &held()), std::pair(&held(), &before)}) {
        addDifferent(one->overrides.texts, other->overrides.texts);
        addDifferent(one->overrides.states, other->overrides.states);
        addDifferent(one->launches, other->launches);
    }
    for (const Path& path : touched) {
        emit changed(path);
    }
}

} // namespace ks
