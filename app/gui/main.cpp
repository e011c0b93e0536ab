#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/platform/child_process.h"
#include "core/platform/qt_text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("kernelscope");
    QApplication::setApplicationVersion(KERNELSCOPE_VERSION);
    ks::installTranslations();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", ks::toQString(ks::Text::tr("Files, folders or a workspace to open")), "[FILE...]");
    parser.process(application);

    const auto standard = [](QStandardPaths::StandardLocation which) {
        return ks::toPath(QStandardPaths::writableLocation(which));
    };
    int status = 0;
    {
        ks::MainWindow window({standard(QStandardPaths::AppConfigLocation) / "settings.ini",
            standard(QStandardPaths::AppDataLocation) / "recovery",
            ks::programFolder().parent_path() / "share/kernelscope/samples"});
        window.show();
        for (const QString& file : parser.positionalArguments()) {
            window.tabs().open(ks::toPath(file));
        }
        status = QApplication::exec();
    }
    ks::Job::waitForAll();
    return status;
}
