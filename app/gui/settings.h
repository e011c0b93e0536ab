#pragma once

#include "app/gui/auto_saver.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/launch/device_picker.h"

#include <QTimer>
#include <QVariantMap>

namespace ks {

constexpr int settingsVersion = 1;

/// What the window remembers between runs, in one INI file. Only what has changed is saved, so windows share it.
class Settings {
public:
    explicit Settings(Path file);
    ~Settings();

    /// Why nothing is remembered, if the file is from a newer release.
    const std::optional<Error>& refusal() const { return m_refusal; }

    /// Newest first.
    std::vector<Path> recent() const;
    void addRecent(const Path& path);
    void clearRecent();

    Theme theme() const;
    void setTheme(Theme theme);

    DeviceWish device() const;
    void setDevice(const DeviceWish& device);
    std::vector<kernels::Host> remoteHosts() const;
    void setRemoteHosts(const std::vector<kernels::Host>& hosts);

    /// As useLanguage takes it.
    std::string language() const;
    void setLanguage(const std::string& language);

    /// As LanguageService::setProgram takes it.
    std::string clangd() const;
    void setClangd(const std::string& program);

    /// The user has shut the Details dock, so a selection does not open it.
    bool isDetailsShut() const;
    void setDetailsShut(bool shut);

    QByteArray geometry() const;
    QByteArray docks() const;
    void setLayout(const QByteArray& geometry, const QByteArray& docks);

private:
    void set(const QString& key, const QVariant& value);
    /// If it fails, the file stays as it is, and the changes wait for the next time.
    void saveInBackground();

    Path m_path;
    QVariantMap m_values;
    QVariantMap m_unsaved;
    std::optional<Error> m_refusal;
    QTimer m_soon;
    AutoSaver m_saver;
};

} // namespace ks
