#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/base/native_path.h"
#include "core/present/graph_layout.h"
#include "core/text/qt_text.h"
#include "tests/bench/bench.h"
#include "tests/bench/inputs.h"
#include "widgets/common/graph_canvas.h"
#include "widgets/common/report_view.h"
#include "widgets/common/timeline_view.h"

#include <QElapsedTimer>
#include <QPainter>

#include <fstream>
#include <random>

namespace ks::bench {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Streams of kernels from 1 µs to 1 ms, with gaps between them.
std::shared_ptr<const present::Timeline> busyTimeline(std::uint32_t streams, std::uint32_t spansOfEach)
{
    constexpr std::uint32_t names = 200;
    std::mt19937 generator(3); // NOLINT(bugprone-random-generator-seed): every run measures the same timeline
    auto timeline = std::make_shared<present::Timeline>();
    for (std::uint32_t name = 0; name < names; ++name) {
        timeline->names.push_back("kernel_" + std::to_string(name));
    }
    for (std::uint32_t stream = 0; stream < streams; ++stream) {
        std::vector<present::Span> spans;
        for (std::uint64_t now = 0; spans.size() < spansOfEach; now = spans.back().endNs() + generator() % 50'000) {
            spans.push_back(
                {now, std::uint64_t{1000} << generator() % 11, static_cast<std::uint32_t>(generator() % names)});
        }
        timeline->lanes.push_back(present::makeLane("process", "stream " + std::to_string(stream), std::move(spans)));
    }
    return timeline;
}

/// The peer: one rectangle for each span, and nothing else.
void drawEverySpan(const present::Timeline& timeline, QImage& image)
{
    QPainter painter(&image);
    const double scale = image.width() / timeline.whole().length();
    for (int top = 0; const present::Lane& lane : timeline.lanes) {
        for (const present::Span& span : lane.tracks.front().spans()) {
            painter.fillRect(static_cast<int>(static_cast<double>(span.startNs) * scale), top, 1, 20, Qt::blue);
        }
        top += 22;
    }
}

struct Opening {
    double firstShownMs = 0;
    double longestStallMs = 0;
};

Opening openInNewWindow(const std::vector<Path>& files, const Path& home)
{
    MainWindow window({home / "settings.ini", home / "recovery", {}});
    window.resize(1400, 880);
    longestStallMs([&] { window.show(); }, [] { return true; });
    QElapsedTimer sinceOpen;
    Opening opening;
    opening.longestStallMs = longestStallMs(
        [&] {
            sinceOpen.start();
            window.tabs().openAll(files);
        },
        [&] {
            if (opening.firstShownMs == 0 && hasOpened(window)) {
                window.repaint();
                opening.firstShownMs = static_cast<double>(sinceOpen.nsecsElapsed()) / 1e6;
            }
            const std::vector<Page*> pages = window.tabs().pages();
            const auto* last = pages.empty() ? nullptr : pages.back()->findChild<ReportView*>();
            return opening.firstShownMs > 0 && last && !last->report().tables.empty();
        });
    return opening;
}

} // namespace

bool measureTimeline(const Path& scratch)
{
    const MainWindow window({scratch / "settings.ini", scratch / "recovery", {}});
    const auto timeline = busyTimeline(25, 40'000);
    TimelineView view(window.tabs());
    view.resize(1600, 700);
    view.setTimeline(timeline);
    longestStallMs([&] { view.show(); }, [] { return true; });
    const present::TimeRange whole = timeline->whole();
    double slowest = 0;
    for (int halvings = 0; halvings < 24; ++halvings) {
        const double half = std::ldexp(whole.length() / 2, -halvings);
        view.setWindow({whole.length() / 2 - half, whole.length() / 2 + half});
        slowest = std::max(slowest, millisecondsOf([&] { view.viewport()->repaint(); }));
    }
    QImage image(view.size(), QImage::Format_RGB32);
    const double peer = millisecondsOf([&] { drawEverySpan(*timeline, image); });
    const bool smooth = report("a million spans in 25 lanes: the slowest of 24 zooms", slowest, 50, " ms");
    return report("against drawing every span", slowest / peer, 1, "x") && smooth;
}

bool measureGraph(const Path& scratch)
{
    makeNetwork(scratch / "net.om", 5000);
    MainWindow window({scratch / "settings.ini", scratch / "recovery", {}});
    window.resize(1400, 880);
    longestStallMs([&] { window.show(); }, [] { return true; });
    GraphCanvas* canvas = nullptr;
    double longest = 0;
    const double appearsMs = millisecondsOf([&] {
        longest = longestStallMs([&] { window.tabs().open(scratch / "net.om"); },
            [&] {
                canvas = window.findChild<GraphCanvas*>();
                return canvas && !canvas->graphLayout().boxes.empty();
            });
    });
    const present::Graph& graph = *window.findChild<ReportView*>()->report().graph;
    if (canvas->graphLayout().boxes.size() != graph.nodes.size()) {
        throw std::runtime_error("the window shows only a part of the graph");
    }
    longest = std::max(longest, longestStallMs([&] { canvas->fit(); }, [] { return true; }));
    for (int step = 0; step < 12; ++step) {
        longest = std::max(longest, longestStallMs([&] { canvas->zoom(2); }, [] { return true; }));
    }
    std::ofstream(toNative(scratch / "net.dot"))
        << present::dotText(graph, present::neighbourhoodOf(graph, 0, graph.nodes.size()));
    const double dotMs = 1000 * run({"dot", "-Tjson", "net.dot"}, scratch).seconds;
    const std::array within{report("a model of 5,000 operators: its graph appears after", appearsMs / 1000, 10, " s"),
        report("against dot alone", appearsMs / dotMs, 2, "x"),
        report("longest stall while opening and zooming it", longest, 100, " ms")};
    return std::ranges::count(within, false) == 0;
}

bool measureManyFiles(const Path& scratch)
{
    const std::vector<Path> files = makeModelsAndTraces(scratch, 100);
    const Opening all = openInNewWindow(files, scratch / "all");
    const Opening one = openInNewWindow({files.front()}, scratch / "one");
    const std::array within{report("100 models and traces: the first is shown after", all.firstShownMs, 1000, " ms"),
        report("against opening it alone", all.firstShownMs / one.firstShownMs, 10, "x"),
        report("longest stall until all are read", all.longestStallMs, 100, " ms")};
    return std::ranges::count(within, false) == 0;
}

} // namespace ks::bench
