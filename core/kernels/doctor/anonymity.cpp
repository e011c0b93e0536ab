#include "core/kernels/doctor/anonymity.h"

#include "core/text/qt_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace ks::kernels {
namespace {

class NameHider {
public:
    NameHider(const runtime::DriverList& far, const Host& examined)
    {
        for (const QString& home : {text::toQString(far.home), QDir::homePath(), QDir::home().canonicalPath()}) {
            if (home.size() > 1) {
                hide(QDir::cleanPath(home), R"((?<![\w./-])%1(?![\w.-]))", "~");
                hide(QDir::toNativeSeparators(home), R"((?<![\w./-])(?i)%1(?![\w.-]))", "~");
            }
        }
        const QString typed = text::toQString(examined.name).section("//", -1);
        for (const QString& host :
            {text::toQString(far.hostName), QSysInfo::machineHostName(), typed.section('@', -1).section(':', 0, 0)}) {
            hideWord(host, "HOST");
            hideWord(host.section('.', 0, 0), "HOST");
        }
        for (const QString& user : {text::toQString(far.user), qEnvironmentVariable("USER"),
                 qEnvironmentVariable("USERNAME"), typed.section('@', -2, -2)}) {
            hideWord(user, "USER");
        }
    }

    void clean(std::string& plain) const
    {
        QString cleaned = text::toQString(plain);
        for (const auto& [pattern, standIn] : m_rules) {
            cleaned.replace(pattern, standIn);
        }
        plain = cleaned.toStdString();
    }

    /// Our own sentences hold no name, but their values may.
    void clean(Text& sentence) const
    {
        if (sentence.values.empty() && !sentence.translatable) {
            clean(sentence.pattern);
        }
        for (Text& value : sentence.values) {
            clean(value);
        }
    }

private:
    void hide(const QString& name, const QString& around, const QString& standIn)
    {
        m_rules.emplace_back(QRegularExpression(around.arg(QRegularExpression::escape(name))), standIn);
    }

    void hideWord(const QString& name, const QString& standIn)
    {
        // A number, such as the start of an address, is in too many other texts.
        if (std::ranges::any_of(name, [](QChar each) { return each.isLetter(); }) || name.contains('.')) {
            hide(name, "(?<![[:alnum:]])%1(?![[:alnum:]])", standIn);
        }
    }

    std::vector<std::pair<QRegularExpression, QString>> m_rules;
};

} // namespace

Diagnosis anonymous(Diagnosis diagnosis, const Host& examined)
{
    runtime::DriverList& drivers = diagnosis.drivers;
    const NameHider hider(drivers, examined);
    drivers.home = drivers.user = drivers.hostName = "";
    hider.clean(drivers.loader);
    hider.clean(drivers.vendors);
    for (runtime::Variable& variable : drivers.variables) {
        hider.clean(variable.value);
    }
    for (auto* icds : {&drivers.icds, &drivers.unregistered}) {
        for (runtime::IcdState& icd : *icds) {
            hider.clean(icd.file);
            hider.clean(icd.library);
            hider.clean(icd.reason);
        }
    }
    for (DoctorRow& row : diagnosis.rows) {
        hider.clean(row.detail);
    }
    return diagnosis;
}

} // namespace ks::kernels
