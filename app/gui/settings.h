#pragma once

#include "widgets/common/theme.h"

#include <QSettings>

namespace ks {

constexpr int settingsVersion = 1;

/// What the window remembers between runs, in one INI file.
class Settings {
public:
    explicit Settings(const Path& file);

    /// Newest first.
    std::vector<Path> recent() const;
    void addRecent(const Path& path);
    void clearRecent();

    Theme theme() const;
    void setTheme(Theme theme);

    /// By name, since a new driver shifts the indices.
    QString device() const;
    void setDevice(const QString& name);

    QByteArray geometry() const;
    QByteArray docks() const;
    void setLayout(const QByteArray& geometry, const QByteArray& docks);

private:
    QSettings m_file;
};

} // namespace ks
