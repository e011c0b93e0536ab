#include "core/workspace/recovery.h"

#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "core/text/saved_header.h"

#include <QLockFile>
#include <QUuid>

namespace ks::workspace {

Recovery::Recovery(const Path& folder)
{
    for (const std::string& name : os::listFolder(folder, {}).value_or(os::FolderListing()).files) {
        if (!name.ends_with(".json")) {
            continue;
        }
        // It stays for the release that wrote it.
        if (const auto readable = text::checkNotNewer(folder / name, "workspace", workspaceFileVersion); !readable) {
            m_passedOver = readable.error();
        } else if (claim(folder / name)) {
            return;
        }
    }
    // If the folder cannot be made, keep() says so.
    static_cast<void>(os::makeFolder(folder));
    claim(folder / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".json"));
}

Recovery::~Recovery() = default;

bool Recovery::claim(const Path& path)
{
    m_path = path;
    m_lock = std::make_unique<QLockFile>(text::toQString(path) + ".lock");
    // A lock is stale when its process is gone, not when it is old.
    m_lock->setStaleLockTime(0);
    return m_lock->tryLock();
}

Result<std::optional<WorkspaceFile>> Recovery::restore(std::span<const tabs::TabType> tabTypes) const
{
    if (!os::stampOf(m_path) && m_passedOver) {
        return Failure(*m_passedOver);
    }
    if (!os::stampOf(m_path)) {
        return std::nullopt;
    }
    auto file = loadWorkspace(m_path, tabTypes);
    if (file) {
        return std::move(*file);
    }
    const Path aside = os::FreshNames(m_path.parent()).next(m_path.stem().utf8() + ".unread");
    const bool moved = os::renamePath(m_path, aside).has_value();
    return badInput(Text::tr("unsaved work cannot be restored, and is kept in this file: %1", file.error().message),
        {moved ? aside : m_path});
}

Result<> Recovery::keep(const WorkspaceFile& file) const
{
    return saveWorkspace(file, m_path);
}

void Recovery::discard() const
{
    os::removeFile(m_path);
}

} // namespace ks::workspace
