#include "app/gui/settings.h"

#include "core/os/output_file.h"
#include "core/text/qt_text.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QUrl>

namespace ks {
namespace {

QStringList themeNames()
{
    return {"system", "light", "dark"};
}

/// A host's name may hold a slash, which would start a group.
QString keyOfHost(const QString& name, const char* key)
{
    return "remote/" + QUrl::toPercentEncoding(name) + '/' + key;
}

QVariantMap valuesIn(const QString& file)
{
    const QSettings settings(file, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : settings.allKeys()) {
        values.insert(key, settings.value(key));
    }
    return values;
}

/// QSettings reports no error when the disk is full, and leaves a cut file. So it writes a draft, which is read back.
std::optional<std::string> iniText(const QVariantMap& values, const Path& beside)
{
    const QTemporaryDir folder(text::toQString(beside) + ".XXXXXX");
    if (!folder.isValid()) {
        return std::nullopt;
    }
    {
        QSettings draft(folder.filePath("draft"), QSettings::IniFormat);
        for (auto each = values.begin(); each != values.end(); ++each) {
            draft.setValue(each.key(), each.value());
        }
    }
    // Under its old name, Qt would answer from memory.
    const QString written = folder.filePath("written");
    QFile::rename(folder.filePath("draft"), written);
    const auto same = [](const QVariant& wanted, const QVariant& read) {
        return wanted.typeId() == QMetaType::QByteArray ? wanted.toByteArray() == read.toByteArray()
                                                        : wanted.toStringList() == read.toStringList();
    };
    const QVariantMap found = valuesIn(written);
    const auto text = os::readFile(text::toPath(written), os::mebibyte);
    return text && std::ranges::equal(values, found, same) ? std::optional(*text) : std::nullopt;
}

std::optional<Error> refusalOf(const QVariantMap& values, const Path& file)
{
    const int version = values.value("version").toInt();
    if (version <= settingsVersion) {
        return std::nullopt;
    }
    return Error{ErrorKind::Input,
        Text::tr("holds settings of version %1, from a newer Kernelscope. They are left as they are, and this window "
                 "remembers none.",
            version),
        {file}};
}

/// Over what the file holds now, as another window, or a newer release, may have written it.
Result<> saveChanges(const QVariantMap& changes, const Path& file)
{
    QVariantMap values = valuesIn(text::toQString(file));
    if (const auto refusal = refusalOf(values, file)) {
        return Failure(*refusal);
    }
    KS_CHECK(os::makeFolder(file.parent()));
    values.insert(changes);
    values.insert("version", QString::number(settingsVersion));
    const auto text = iniText(values, file);
    return text ? os::saveFile(file, *text) : badInput(Text::tr("%1 cannot be written", file));
}

} // namespace

Settings::Settings(Path file)
    : m_path(std::move(file))
    , m_values(valuesIn(text::toQString(m_path)))
    , m_refusal(refusalOf(m_values, m_path))
{
    if (m_refusal) {
        m_values.clear();
    }
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout([this] { saveInBackground(); });
}

Settings::~Settings()
{
    if (!m_unsaved.isEmpty()) {
        static_cast<void>(m_saver.now([this] { return saveChanges(m_unsaved, m_path); }));
    }
}

void Settings::set(const QString& key, const QVariant& value)
{
    m_values.insert(key, value);
    if (!m_refusal) {
        m_unsaved.insert(key, value);
        m_soon.start();
    }
}

void Settings::saveInBackground()
{
    m_saver.inBackground([changes = m_unsaved, file = m_path] { return saveChanges(changes, file); },
        [this, changes = m_unsaved](const Result<>& saved) {
            if (saved && m_unsaved == changes) {
                m_unsaved.clear();
            }
        });
}

std::vector<Path> Settings::recent() const
{
    std::vector<Path> paths;
    std::ranges::transform(m_values.value("recent").toStringList(), std::back_inserter(paths), text::toPath);
    return paths;
}

void Settings::addRecent(const Path& path)
{
    constexpr qsizetype most = 10;
    QStringList paths = m_values.value("recent").toStringList();
    paths.removeAll(text::toQString(path));
    paths.prepend(text::toQString(path));
    set("recent", paths.mid(0, most));
}

void Settings::clearRecent()
{
    set("recent", QStringList());
}

Theme Settings::theme() const
{
    return static_cast<Theme>(std::max<qsizetype>(0, themeNames().indexOf(m_values.value("theme").toString())));
}

void Settings::setTheme(Theme theme)
{
    set("theme", themeNames().at(static_cast<qsizetype>(theme)));
}

DeviceWish Settings::device() const
{
    return {m_values.value("device_host").toString().toStdString(), m_values.value("device").toString().toStdString()};
}

void Settings::setDevice(const DeviceWish& device)
{
    set("device", text::toQString(device.name));
    set("device_host", text::toQString(device.host));
}

std::vector<kernels::Host> Settings::remoteHosts() const
{
    std::vector<kernels::Host> hosts;
    for (const QString& name : m_values.value("remotes").toStringList()) {
        std::vector<std::string> settings;
        std::ranges::transform(m_values.value(keyOfHost(name, "environment")).toStringList(),
            std::back_inserter(settings), &QString::toStdString);
        const std::string prefix = m_values.value(keyOfHost(name, "prefix")).toString().toStdString();
        // One that has been spoilt by hand stays in the list, where it can be corrected.
        if (!name.isEmpty()) {
            hosts.push_back(kernels::remoteHost(name.toStdString(), prefix, settings)
                    .value_or(kernels::Host{name.toStdString(), prefix}));
        }
    }
    return hosts;
}

void Settings::setRemoteHosts(const std::vector<kernels::Host>& hosts)
{
    QStringList names;
    for (const kernels::Host& host : hosts) {
        names << text::toQString(host.name);
        QStringList settings;
        std::ranges::transform(settingsOf(host), std::back_inserter(settings), QString::fromStdString);
        set(keyOfHost(names.back(), "prefix"), text::toQString(host.prefix));
        set(keyOfHost(names.back(), "environment"), settings);
    }
    set("remotes", names);
}

std::string Settings::language() const
{
    return m_values.value("language").toString().toStdString();
}

void Settings::setLanguage(const std::string& language)
{
    set("language", text::toQString(language));
}

std::string Settings::clangd() const
{
    return m_values.value("clangd").toString().toStdString();
}

void Settings::setClangd(const std::string& program)
{
    set("clangd", text::toQString(program));
}

bool Settings::isDetailsShut() const
{
    return m_values.value("window/details_shut").toBool();
}

void Settings::setDetailsShut(bool shut)
{
    set("window/details_shut", shut ? "true" : "false");
}

QByteArray Settings::geometry() const
{
    return m_values.value("window/geometry").toByteArray();
}

QByteArray Settings::docks() const
{
    return m_values.value("window/docks").toByteArray();
}

void Settings::setLayout(const QByteArray& geometry, const QByteArray& docks)
{
    set("window/geometry", geometry);
    set("window/docks", docks);
}

} // namespace ks
