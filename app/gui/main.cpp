#include "app/gui/document_tabs.h"
#include "app/gui/window_host.h"
#include "core/os/child_process.h"
#include "core/os/log.h"
#include "core/text/language.h"
#include "core/text/qt_text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <iostream>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("kernelscope");
    QApplication::setApplicationVersion(KERNELSCOPE_VERSION);
    ks::text::useLanguage({}, ks::text::QtWords::Translated);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", ks::text::toQString(ks::Text::tr("Files, folders or a workspace to open")), "[FILE...]");
    parser.addOption({"verbose",
        ks::text::toQString(ks::Text::tr("Print a log of processes, devices and OpenCL calls on standard error"))});
    parser.process(application);
    std::optional<ks::os::LogListener> printedLog;
    if (parser.isSet("verbose")) {
        std::cerr << ks::os::logHeading(KERNELSCOPE_VERSION) << '\n';
        printedLog.emplace([](const std::string& line) { std::cerr << line + '\n'; });
    }

    const auto standard = [](QStandardPaths::StandardLocation which) {
        return ks::text::toPath(QStandardPaths::writableLocation(which));
    };
    const ks::Path shared = ks::os::programFolder().parent() / "share/kernelscope";
    int status = 0;
    {
        const ks::WindowHost host({standard(QStandardPaths::AppConfigLocation) / "settings.ini",
            standard(QStandardPaths::AppDataLocation) / "recovery", shared / "samples", shared / "manual"});
        std::vector<ks::Path> files;
        std::ranges::transform(parser.positionalArguments(), std::back_inserter(files), ks::text::toPath);
        host.window().tabs().openAll(files);
        status = QApplication::exec();
    }
    ks::Job::waitForAll();
    return status;
}
