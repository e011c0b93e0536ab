#include "core/workspace/recovery.h"

#include "core/platform/output_file.h"
#include "core/platform/qt_text.h"

#include <QLockFile>
#include <QUuid>

namespace ks {

Recovery::Recovery(const Path& folder)
{
    for (const std::string& name : listFolder(folder, {}).value_or(FolderListing()).files) {
        if (name.ends_with(".json") && claim(folder / name)) {
            return;
        }
    }
    // If the folder cannot be made, keep() says so.
    static_cast<void>(makeFolder(folder));
    claim(folder / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".json"));
}

Recovery::~Recovery() = default;

bool Recovery::claim(const Path& path)
{
    m_path = path;
    m_lock = std::make_unique<QLockFile>(toQString(path) + ".lock");
    // A lock is stale when its process is gone, not when it is old.
    m_lock->setStaleLockTime(0);
    return m_lock->tryLock();
}

Result<std::optional<WorkspaceFile>> Recovery::restore() const
{
    if (!stampOf(m_path)) {
        return std::nullopt;
    }
    auto file = loadWorkspace(m_path);
    if (file) {
        return std::move(*file);
    }
    const Path aside = FreshNames(m_path.parent_path()).next(m_path.stem().native() + ".unread");
    std::error_code ignored;
    std::filesystem::rename(m_path, aside, ignored);
    return badInput(Text::tr("unsaved work cannot be restored, and is kept in this file: %1", file.error().message),
        {aside.native()});
}

Result<> Recovery::keep(const WorkspaceFile& file) const
{
    return saveWorkspace(file, m_path);
}

void Recovery::discard() const
{
    std::error_code ignored;
    std::filesystem::remove(m_path, ignored);
}

} // namespace ks
