#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "widgets/common/job.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

namespace ks::bench {

bool report(const std::string& what, double figure, double bar, const std::string& unit)
{
    std::cout << (figure <= bar ? "ok    " : "OVER  ") << what << ": "
              << QString::number(figure, 'f', figure < 10 ? 2 : 0).toStdString() << unit << " (bar " << bar << unit
              << ")\n"
              << std::flush;
    return figure <= bar;
}

namespace {

bool measureBesidePeers(const QStringList& chosen)
{
    bool within = true;
    for (const auto& [name, measure] :
        {std::pair("store", &measureStores), std::pair("verify", &measureVerify), std::pair("explain", &measureExplain),
            std::pair("ascend", &measureProfiles), std::pair("frameworks", &measureFrameworks),
            std::pair("window", &measureWindow), std::pair("cache-page", &measureCachePage),
            std::pair("timeline", &measureTimeline), std::pair("graph", &measureGraph),
            std::pair("files", &measureManyFiles), std::pair("launch", &measureLaunches),
            std::pair("tune", &measureTuning), std::pair("search", &measureSearch), std::pair("ab", &measureVerdicts),
            std::pair("editor", &measureEditor), std::pair("clangd", &measureDiagnostics),
            std::pair("draft", &measureDrafts), std::pair("metrics", &measureMetrics), std::pair("isa", &measureIsa),
            std::pair("capture", &measureCapture), std::pair("remote", &measureRemote),
            std::pair("remote-files", &measureRemoteFiles), std::pair("wine", &measureWine)}) {
        if ((chosen.isEmpty() && measure != &measureWine) || chosen.contains(name)) {
            const QTemporaryDir scratch;
            qputenv("XDG_DATA_HOME", scratch.filePath("data").toUtf8());
            within = measure(text::toPath(scratch.path())) && within;
        }
    }
    return within;
}

} // namespace
} // namespace ks::bench

int main(int argc, char** argv)
{
    using namespace ks::bench;
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // That platform remarks on every change of a window's size.
        qputenv("QT_LOGGING_RULES", "default.warning=false");
    }
    const QApplication application(argc, argv);
    QStringList words = QApplication::arguments().mid(1);
    bool within = true;
    try {
        if (words.removeOne("--open")) {
            std::vector<ks::Path> files;
            for (const QString& file : words.mid(1)) {
                files.push_back(ks::text::toPath(file));
            }
            useInWindow(words.value(0), files);
        } else {
            within = words.removeOne("--tenfold") ? measureGrowth(words) : measureBesidePeers(words);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        within = false;
    }
    ks::Job::waitForAll();
    return within ? 0 : 1;
}
