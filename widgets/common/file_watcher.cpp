#include "widgets/common/file_watcher.h"

#include "core/os/file.h"
#include "core/text/qt_text.h"

namespace ks {

FileWatcher::FileWatcher(QObject* parent)
    : QObject(parent)
{
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, this, [this](const QString& name) {
            const Path path = text::toPath(name);
            if (os::stampOnDisk(path) && m_users.contains(path)) {
                // A file that was replaced by another is no longer watched.
                m_watcher.addPath(name);
            }
            emit changed(path);
        });
    }
}

void FileWatcher::add(const Path& path)
{
    ++m_users[path];
    m_watcher.addPath(text::toQString(path));
}

void FileWatcher::remove(const Path& path)
{
    if (--m_users[path] == 0) {
        m_users.erase(path);
        m_watcher.removePath(text::toQString(path));
    }
}

} // namespace ks
