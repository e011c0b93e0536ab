#include "core/tabs/tab_paths.h"

#include "core/os/relative_path.h"

#include <nlohmann/json.hpp>

namespace ks::tabs {

TabPaths::TabPaths(Path workspaceFile)
    : m_file(std::move(workspaceFile))
{
}

text::JsonOut TabPaths::write(const Path& path) const
{
    return path.empty() ? text::JsonOut() : text::JsonOut(os::pathFrom(m_file, path));
}

text::JsonOut TabPaths::write(const std::vector<Path>& paths) const
{
    text::JsonOut list = text::JsonOut::array();
    for (const Path& path : paths) {
        list.push_back(write(path));
    }
    return list;
}

Result<Path> TabPaths::read(const text::JsonField& field) const
{
    KS_TRY(name, field.string());
    return os::pathIn(m_file, name);
}

Result<Path> TabPaths::readIfGiven(const text::JsonField& field) const
{
    return field ? read(field) : Path();
}

Result<std::vector<Path>> TabPaths::readList(const text::JsonField& field) const
{
    return field.listOf([this](const text::JsonField& name) { return read(name); });
}

} // namespace ks::tabs
