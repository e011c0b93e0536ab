#include "core/text/language.h"

#include "core/os/c_locale.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace ks::text {

void useLanguage(const std::string& choice, QtWords qtWords)
{
    os::keepSystemMessagesInEnglish();
    const QString name = choice.empty() ? qEnvironmentVariable("KERNELSCOPE_LANGUAGE") : QString::fromStdString(choice);
    const QLocale locale = name.isEmpty() ? QLocale::system() : QLocale(name);
    // English has no catalogue, so Qt would go on to a language that the user has ranked below it.
    const QString wanted = QLocale(locale.uiLanguages().value(0)).language() == QLocale::Chinese
        ? "zh_CN"
        : locale.uiLanguages().value(0).replace('-', '_');

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [application](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(application);
        return translator->load(catalogue, folder) && QCoreApplication::installTranslator(translator);
    };
    if (install("kernelscope_" + wanted, ":/i18n") && qtWords == QtWords::Translated) {
        install("qtbase_" + wanted, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace ks::text
