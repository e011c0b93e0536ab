#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "tests/bench/bench.h"
#include "widgets/common/graph_canvas.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/timeline_view.h"
#include "widgets/kernels/language/language_link.h"
#include "widgets/kernels/launch/live_build.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QApplication>
#include <QEventLoop>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

#include <map>

namespace ks::bench {
namespace {

template <class Part>
Part& partOf(const MainWindow& window)
{
    auto* part = window.tabs().currentPage()->findChild<Part*>();
    if (!part) {
        throw std::runtime_error(std::string("the page has no ") + Part::staticMetaObject.className());
    }
    return *part;
}

void typeAndAwait(const MainWindow& window, const auto& sender, auto signal)
{
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    QKeyEvent press(QEvent::KeyPress, 0, {}, " ");
    QApplication::sendEvent(&partOf<CodeEditor>(window), &press);
    loop.exec();
}

void awaitBuild(const MainWindow& window)
{
    typeAndAwait(window, partOf<LiveBuild>(window), &LiveBuild::finished);
}

void awaitClangd(const MainWindow& window)
{
    const auto& link = partOf<LanguageLink>(window);
    if (!link.isAvailable()) {
        throw std::runtime_error("this benchmark needs clangd");
    }
    typeAndAwait(window, link, &LanguageLink::analysed);
}

void sortTable(const MainWindow& window)
{
    auto& view = partOf<ReportView>(window);
    TablePanel* panel = view.panel("requests") ? view.panel("requests") : view.panel("artifacts");
    if (!panel) {
        throw std::runtime_error("the window shows no table");
    }
    view.showView(panel);
    longestStallMs([&] { panel->view()->horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder); },
        [&] { return !panel->isBusy(); });
}

void zoomTimeline(const MainWindow& window)
{
    auto& timeline = partOf<TimelineView>(window);
    const present::TimeRange whole = partOf<ReportView>(window).report().timeline->whole();
    for (int halvings = 0; halvings < 24; ++halvings) {
        const double half = std::ldexp(whole.length() / 2, -halvings);
        timeline.setWindow({whole.length() / 2 - half, whole.length() / 2 + half});
        // Unlike a repaint, this draws a tab that is not in front.
        std::ignore = timeline.grab();
    }
}

void awaitGraph(const MainWindow& window)
{
    const auto& canvas = partOf<GraphCanvas>(window);
    longestStallMs([] {}, [&] { return !canvas.graphLayout().boxes.empty(); });
}

void awaitLastTab(const MainWindow& window)
{
    longestStallMs([] {},
        [&] {
            const auto* last = window.tabs().pages().back()->findChild<ReportView*>();
            return last && !last->report().tables.empty();
        });
}

} // namespace

void useInWindow(const QString& use, const std::vector<Path>& files)
{
    static const std::map<QString, void (*)(const MainWindow&)> uses{{"build", &awaitBuild}, {"clangd", &awaitClangd},
        {"sort", &sortTable}, {"zoom", &zoomTimeline}, {"graph", &awaitGraph}, {"tabs", &awaitLastTab}};
    MainWindow window({"settings.ini", "recovery", {}});
    if (use == "build") {
        window.tabs().kernelTools().language.setProgram("none");
    }
    window.resize(1400, 880);
    window.show();
    longestStallMs([&] { window.tabs().openAll(files); }, [&] { return hasOpened(window); });
    uses.at(use)(window);
}

} // namespace ks::bench
