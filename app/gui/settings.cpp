#include "app/gui/settings.h"

#include "core/platform/qt_text.h"

namespace ks {
namespace {

QStringList themeNames()
{
    return {"system", "light", "dark"};
}

} // namespace

Settings::Settings(const Path& file)
    : m_file(toQString(file), QSettings::IniFormat)
{
    if (!m_file.contains("version")) {
        m_file.setValue("version", settingsVersion);
    }
}

std::vector<Path> Settings::recent() const
{
    std::vector<Path> paths;
    std::ranges::transform(m_file.value("recent").toStringList(), std::back_inserter(paths), toPath);
    return paths;
}

void Settings::addRecent(const Path& path)
{
    constexpr qsizetype most = 10;
    QStringList paths = m_file.value("recent").toStringList();
    paths.removeAll(toQString(path));
    paths.prepend(toQString(path));
    m_file.setValue("recent", paths.mid(0, most));
}

void Settings::clearRecent()
{
    m_file.remove("recent");
}

Theme Settings::theme() const
{
    return static_cast<Theme>(std::max<qsizetype>(0, themeNames().indexOf(m_file.value("theme").toString())));
}

void Settings::setTheme(Theme theme)
{
    m_file.setValue("theme", themeNames().at(static_cast<qsizetype>(theme)));
}

QString Settings::device() const
{
    return m_file.value("device").toString();
}

void Settings::setDevice(const QString& name)
{
    m_file.setValue("device", name);
}

QByteArray Settings::geometry() const
{
    return m_file.value("window/geometry").toByteArray();
}

QByteArray Settings::docks() const
{
    return m_file.value("window/docks").toByteArray();
}

void Settings::setLayout(const QByteArray& geometry, const QByteArray& docks)
{
    m_file.setValue("window/geometry", geometry);
    m_file.setValue("window/docks", docks);
}

} // namespace ks
