#pragma once

#include "core/base/path.h"

#include <QFileSystemWatcher>

#include <map>

namespace ks {

/// One watcher for all pages. Each would take an inotify instance, and a desktop has 128 for all of its programs.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent);

    /// A path is watched until it has been removed as often as it was added.
    void add(const Path& path);
    void remove(const Path& path);

signals:
    void changed(const ks::Path& path);

private:
    QFileSystemWatcher m_watcher;
    std::map<Path, int> m_users;
};

} // namespace ks
