#include "core/present/svg_diagrams.h"

#include "core/base/strings.h"
#include "core/present/graph_layout.h"
#include "core/present/units.h"

#include <QString>

namespace ks::present {
namespace {

constexpr double laneNameWidth = 150;
constexpr double trackWidth = 1000;
constexpr int trackHeight = 18;

std::string pixels(double value)
{
    return QString::number(value, 'f', 1).toStdString();
}

void addTrack(Markup& page, const Timeline& timeline, const Track& track, bool isMarked, double pixelNs, int y)
{
    // Blocks of two pixels keep the page small, however many spans there are.
    for (const SpanBlock& block : track.blocksIn({0, trackWidth * pixelNs}, 2 * pixelNs)) {
        const double x = laneNameWidth + block.range.from / pixelNs;
        const double width = std::max(1.0, block.range.length() / pixelNs);
        const std::uint32_t name = track.spans()[block.first].name;
        page.put(
            R"x(<rect x="%1" y="%2" width="%3" height="16" fill="var(--%4)" opacity=".6"><title>%5</title></rect>)x",
            pixels(x), y, pixels(width), isMarked ? "bad" : "series" + std::to_string(name % 4),
            timeline.describe(track, block));
        if (const auto letters = static_cast<std::size_t>(width / 7); letters > 4) {
            page.put(R"(<text class="ink" x="%1" y="%2">%3</text>)", pixels(x + 3), y + 12,
                abridged(timeline.names[name], letters - 2));
        }
    }
}

void addEdge(Markup& page, const Graph::Edge& edge, const GraphLayout::Curve& curve)
{
    const auto spelled = [](const QPointF& point) { return pixels(point.x()) + " " + pixels(point.y()); };
    page.put(
        R"x(<path d="M%1C%2" fill="none" stroke="var(--muted)" opacity="%3" stroke-dasharray="%4" marker-end="url(#arrow)"><title>%5</title></path>)x",
        spelled(curve.points.front()), joined(std::span(curve.points).subspan(1), " ", spelled),
        curve.direct ? ".2" : "1", edge.control ? "4 3" : "none", edge.label);
}

std::string categoryFill(std::size_t category)
{
    return category == 0 ? "var(--muted)" : "var(--series" + std::to_string((category - 1) % 4) + ")";
}

void addNode(Markup& page, const Graph& graph, const GraphLayout::Box& box)
{
    const Graph::Node& node = graph.nodes[box.node];
    const QRectF& rect = box.rect;
    page.put(
        R"x(<rect x="%1" y="%2" width="%3" height="%4" rx="5" fill="%5" fill-opacity=".18" stroke="%5"><title>%6 (%7)</title></rect>)x",
        pixels(rect.x()), pixels(rect.y()), pixels(rect.width()), pixels(rect.height()), categoryFill(node.category),
        node.subtitle, graph.categories[node.category]);
    page.put(R"(<text class="ink" x="%1" y="%2">%3</text><text x="%1" y="%4" font-size="9">%5</text>)",
        pixels(rect.center().x()), pixels(rect.y() + 16), abridged(node.title, 24), pixels(rect.y() + 30),
        abridged(node.subtitle, 30));
}

} // namespace

void addDiagram(Markup& page, const Timeline& timeline)
{
    constexpr std::size_t mostTracks = 60;
    std::vector<std::pair<const Lane*, const Track*>> tracks;
    std::size_t all = 0;
    for (const Lane& lane : timeline.lanes) {
        all += lane.tracks.size();
        for (auto track = lane.tracks.begin(); track != lane.tracks.end() && tracks.size() < mostTracks; ++track) {
            tracks.emplace_back(&lane, &*track);
        }
    }
    if (tracks.empty()) {
        return;
    }
    const double pixelNs = timeline.whole().to / trackWidth;
    const int height = 24 + trackHeight * static_cast<int>(tracks.size());
    page.put(R"(<details open><summary>%1</summary><svg class="wide" viewBox="0 0 1190 %2" role="img">)",
        timeline.title, height);
    for (const auto& [time, label] : timeTicks(timeline.whole(), 8)) {
        page.put(R"x(<path d="M%1 0V%2" stroke="var(--line)"/><text x="%1" y="12" dx="3">%3</text>)x",
            pixels(laneNameWidth + time / pixelNs), height, label);
    }
    for (int y = 22; const auto& [lane, track] : tracks) {
        if (track == lane->tracks.data()) {
            page.put(R"(<text y="%1">%2<title>%3</title></text>)", y + 12, abridged(lane->name, 22), lane->group);
        }
        addTrack(page, timeline, *track, lane->isMarked, pixelNs, y);
        y += trackHeight;
    }
    page.put(R"(</svg><p class="muted">%1 %2</p></details>)", timeline.origin,
        all > tracks.size() ? Text::tr("The first %1 of %2 tracks are drawn.", tracks.size(), countText(all)) : Text());
}

void addDiagram(Markup& page, const Graph& graph)
{
    if (graph.nodes.empty()) {
        return;
    }
    const auto layout = layOutGraph(graph, 0, {});
    if (!layout) {
        page.put(R"(<p class="muted">%1</p>)", layout.error().text());
        return;
    }
    page.put("<details open><summary>%1</summary><p>", Text::tr("Graph"));
    for (std::size_t category = 0; category < graph.categories.size(); ++category) {
        if (std::ranges::count(graph.nodes, category, &Graph::Node::category) > 0) {
            page.put(R"(<span style="color:%1">■</span> %2)", categoryFill(category), graph.categories[category]);
        }
    }
    page.put(R"(<span class="muted">%1 %2</span></p>)", graph.note,
        layout->boxes.size() < graph.nodes.size()
            ? Text::tr("Only %1 of %2 nodes are drawn.", countText(layout->boxes.size()), countText(graph.nodes.size()))
            : Text());
    page.put(R"(<div class="graph"><svg width="%1" height="%2" viewBox="-2 -2 %1 %2" text-anchor="middle" role="img">)",
        pixels(layout->size.width() + 4), pixels(layout->size.height() + 4));
    page.put(
        R"x(<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><path d="M0 0L8 4L0 8z" fill="var(--muted)"/></marker>)x");
    for (const GraphLayout::Curve& curve : layout->curves) {
        addEdge(page, graph.edges[curve.edge], curve);
    }
    for (const GraphLayout::Box& box : layout->boxes) {
        addNode(page, graph, box);
    }
    page.put("</svg></div></details>");
}

} // namespace ks::present
