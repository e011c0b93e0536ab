#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"
#include "widgets/kernels/language/language_link.h"
#include "widgets/kernels/launch/live_build.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <iostream>

namespace ks::bench {
namespace {

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

bool measureDiagnostics(const Path& scratch)
{
    makeManyKernels(scratch / "filters.cl", 3000);
    MainWindow window({scratch / "settings.ini", scratch / "recovery", {}});
    window.show();
    longestStallMs([&] { window.tabs().open(scratch / "filters.cl"); }, [&] { return hasOpened(window); });
    auto* link = window.findChild<LanguageLink*>();
    if (!link->isAvailable()) {
        throw std::runtime_error("this benchmark needs clangd");
    }
    auto* editor = window.findChild<CodeEditor*>();
    editor->goTo(1505, 5);

    QElapsedTimer sinceKey;
    std::optional<double> diagnosticsMs;
    std::optional<double> buildMs;
    QObject::connect(link, &LanguageLink::analysed,
        [&] { diagnosticsMs = diagnosticsMs.value_or(static_cast<double>(sinceKey.elapsed())); });
    QObject::connect(window.findChild<LiveBuild*>(), &LiveBuild::finished,
        [&](const kernels::Compilation& built) { buildMs = static_cast<double>(built.buildNs) / 1e6; });
    std::array<std::vector<double>, 2> times;
    // Each statement is new to the driver's cache, in every run.
    const std::string stamp = std::to_string(QDateTime::currentSecsSinceEpoch());
    for (int round = 0; round < 6; ++round) {
        longestStallMs(
            [&] {
                diagnosticsMs.reset();
                buildMs.reset();
                editor->insert(QString::fromStdString("width += " + stamp + " % 2; "));
                sinceKey.start();
            },
            [&] { return diagnosticsMs && buildMs; });
        if (round > 0) {
            times[0].push_back(*diagnosticsMs);
            times[1].push_back(*buildMs);
        }
    }
    std::cout << "      diagnostics " << medianOf(times[0]) << " ms, the driver's build " << medianOf(times[1])
              << " ms\n";
    return report("from an edit to clangd's diagnostics in 3,000 lines, beside the driver's build",
        medianOf(times[0]) / medianOf(times[1]), 0.25, "x");
}

bool measureDrafts(const Path& scratch)
{
    const QString samples = text::toQString(os::programFolder().parent() / "share/kernelscope/samples/");
    int caches = 0;
    const auto cold = [&](const QStringList& words) {
        const QString cache = text::toQString(scratch / ("cache" + std::to_string(++caches)));
        return run(QStringList{"env", "POCL_CACHE_DIR=" + cache, cliProgram()} + words, scratch).seconds;
    };
    std::vector<double> ratios;
    for (const char* source :
        {"dense/dense.cl", "dense/dense8.cl", "matmul/matmul.cl", "transpose/naive.cl", "transpose/tiled.cl"}) {
        const QString launch = QString::number(caches) + ".json";
        const double draft = cold({"new", samples + source, "-o", launch});
        ratios.push_back(draft / cold({"run", launch}));
    }
    return report("median draft of five samples, beside a cold build and first launch", medianOf(ratios), 10, "x");
}

} // namespace ks::bench
