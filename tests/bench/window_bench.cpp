#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/report_view.h"
#include "widgets/common/table_panel.h"
#include "widgets/kernels/launch/live_build.h"
#include "widgets/kernels/sources/code_editor.h"
#include "widgets/opening_page.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QHeaderView>
#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>
#include <QTableView>

namespace ks::bench {
namespace {

constexpr int packCount = 100'000;

double usePalette(MainWindow& window)
{
    const double opening =
        longestStallMs([&] { window.findChild<QAction*>("palette")->trigger(); }, [] { return true; });
    auto* words = window.findChild<QLineEdit*>("paletteWords");
    const auto* list = window.findChild<QListWidget*>("paletteEntries");
    const double searching = longestStallMs([&] { words->setText("te_op_99999"); }, [&] { return list->count() > 0; });
    words->window()->close();
    return std::max(opening, searching);
}

double useTable(TablePanel& panel)
{
    QTableView* view = panel.view();
    auto* filter = panel.findChild<FilterBox*>();
    const auto idle = [&] { return !panel.isBusy(); };
    double longest = 0;
    for (int column = 0; column < view->model()->columnCount(); ++column) {
        longest = std::max(longest,
            longestStallMs([&] { view->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder); }, idle));
    }
    longest = std::max(longest,
        longestStallMs([&] { filter->setText("te_op_9999"); }, [&] { return view->model()->rowCount() == 11; }));
    longest = std::max(
        longest, longestStallMs([&] { filter->clear(); }, [&] { return view->model()->rowCount() == packCount; }));
    longest = std::max(longest, longestStallMs([&] { view->selectAll(); }, idle));
    for (const std::optional<std::size_t> column : {std::optional<std::size_t>(1), std::optional<std::size_t>()}) {
        longest = std::max(longest, longestStallMs([&] { panel.groupBy(column); }, idle));
    }
    for (int step = 0; step <= 20; ++step) {
        longest = std::max(
            longest, longestStallMs([&] { view->verticalScrollBar()->setValue(step * packCount / 20); }, idle));
    }
    return longest;
}

} // namespace

double longestStallMs(const std::function<void()>& action, const std::function<bool()>& done)
{
    QEventLoop loop;
    QElapsedTimer sinceBeat;
    double longest = 0;
    int beatsLeft = 30;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&, started = false]() mutable {
        longest = std::max(longest, static_cast<double>(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
        if (!std::exchange(started, true)) {
            action();
        } else if (done() && --beatsLeft == 0) {
            loop.quit();
        }
    });
    sinceBeat.start();
    beat.start(1);
    loop.exec();
    return longest;
}

bool hasOpened(const MainWindow& window)
{
    Page* page = window.tabs().currentPage();
    return page && !qobject_cast<OpeningPage*>(page) && !page->job().isRunning();
}

bool measureEditor(const Path& scratch)
{
    makeLongSource(scratch / "long.cl", 20'000);
    MainWindow window({scratch / "settings.ini", scratch / "recovery", {}});
    window.tabs().kernelTools().language.setProgram("none");
    window.resize(1400, 880);
    window.show();
    longestStallMs([&] { window.tabs().open(scratch / "long.cl"); }, [&] { return hasOpened(window); });
    auto* editor = window.findChild<CodeEditor*>();
    std::optional<double> buildMs;
    QObject::connect(window.findChild<LiveBuild*>(), &LiveBuild::finished,
        [&](const kernels::Compilation& built) { buildMs = static_cast<double>(built.buildNs) / 1e6; });
    QElapsedTimer sinceKey;
    const auto type = [&](const QString& text, int pauseMs) {
        double longest = 0;
        for (const QChar key : text) {
            longest = std::max(longest,
                longestStallMs(
                    [&] {
                        QKeyEvent press(QEvent::KeyPress, 0, {}, key);
                        QApplication::sendEvent(editor, &press);
                        buildMs.reset();
                        sinceKey.start();
                    },
                    [&] { return pauseMs > 0 ? sinceKey.elapsed() > pauseMs : buildMs.has_value(); }));
        }
        return longest;
    };
    editor->goTo(10'003, 5);
    type(" ", 0);
    const double stall = type("value = step_12(get_local_id(0)) + value; ", 60);
    double beyondBuild = 0;
    for (int round = 0; round < 5; ++round) {
        type(" ", 0);
        beyondBuild = round == 0 ? 0 : std::max(beyondBuild, static_cast<double>(sinceKey.elapsed()) - *buildMs);
    }
    const bool smooth = report("longest stall while typing in 20,000 lines", stall, 100, " ms");
    return report("from the last key to diagnostics, beyond the driver's build", beyondBuild, 400, " ms") && smooth;
}

bool measureWindow(const Path& scratch)
{
    makePacks(scratch / "packs", packCount, 0);
    MainWindow window({scratch / "settings.ini", scratch / "recovery", {}});
    window.resize(1400, 880);
    longestStallMs([&] { window.show(); }, [] { return true; });

    QElapsedTimer sinceOpen;
    std::optional<qint64> firstRowsMs;
    TablePanel* panel = nullptr;
    const double opening = longestStallMs(
        [&] {
            sinceOpen.start();
            window.tabs().open(scratch / "packs");
        },
        [&] {
            const auto* view = window.findChild<ReportView*>();
            panel = view ? view->panel("artifacts") : nullptr;
            if (panel && !firstRowsMs) {
                firstRowsMs = sinceOpen.elapsed();
            }
            return hasOpened(window);
        });
    if (!panel || panel->table().rows != packCount) {
        throw std::runtime_error("the window does not show every pack");
    }
    window.findChild<ReportView*>()->showView(panel);
    const double working = std::max(useTable(*panel), usePalette(window));
    const double closing =
        longestStallMs([&] { window.tabs().closePage(window.tabs().currentPage()); }, [] { return true; });
    const std::array within{report("100,000 packs: first rows", static_cast<double>(*firstRowsMs), 1000, " ms"),
        report("longest stall while sorting, filtering, grouping, scrolling and searching", working, 100, " ms"),
        report("longest stall while opening and closing", std::max(opening, closing), 100, " ms")};
    return std::ranges::count(within, false) == 0;
}

bool measureCachePage(const Path& scratch)
{
    makeTrace(scratch / "long.jsonl", 1'000'000);
    MainWindow window({scratch / "settings.ini", scratch / "recovery", {}});
    window.resize(1400, 880);
    longestStallMs([&] { window.show(); }, [] { return true; });
    double longest =
        longestStallMs([&] { window.tabs().open(scratch / "long.jsonl"); }, [&] { return hasOpened(window); });
    auto* view = window.tabs().currentPage()->findChild<ReportView*>();
    TablePanel* panel = view->panel("requests");
    if (!panel || panel->table().rows != 1'000'000) {
        throw std::runtime_error("the window does not show every request");
    }
    const auto idle = [&] { return !panel->isBusy(); };
    longest = std::max({longest, longestStallMs([&] { view->showView(panel); }, idle),
        longestStallMs([&] { panel->view()->horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder); }, idle),
        longestStallMs([&] { panel->view()->scrollToBottom(); }, idle),
        longestStallMs([&] { window.tabs().closePage(window.tabs().currentPage()); }, [] { return true; })});
    return report(
        "a million requests: longest stall while opening, sorting, scrolling and closing", longest, 100, " ms");
}

} // namespace ks::bench
