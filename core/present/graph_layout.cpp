#include "core/present/graph_layout.h"

#include "core/os/child_process.h"
#include "core/os/output_file.h"
#include "core/text/json.h"
#include "core/text/qt_text.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace ks::present {
namespace {

constexpr double pointsInInch = 72;
constexpr double boxHeight = 38;
/// Above this many nodes, dot is told to spend less on crossings and on straightening.
constexpr std::size_t mostNodesWithCare = 400;
/// Straightening takes most of the time of a graph with more, and hardly changes how it looks.
constexpr std::size_t mostNodesStraightened = 1500;

/// The label of its output is written beneath it, and must not reach that of its neighbour.
double boxWidthOf(const Graph::Node& node, std::size_t labelLength)
{
    const auto title = static_cast<double>(text::displayWidth(node.title));
    const auto subtitle = static_cast<double>(text::displayWidth(node.subtitle));
    return std::clamp(
        22 + std::max({7.6 * title, 5.8 * subtitle, 4.2 * static_cast<double>(labelLength)}), 70.0, 200.0);
}

std::vector<std::size_t> edgesAmong(const Graph& graph, const std::vector<std::size_t>& nodes)
{
    std::vector<std::size_t> edges;
    for (std::size_t index = 0; index < graph.edges.size(); ++index) {
        const Graph::Edge& edge = graph.edges[index];
        if (std::ranges::binary_search(nodes, edge.from) && std::ranges::binary_search(nodes, edge.to)) {
            edges.push_back(index);
        }
    }
    return edges;
}

/// The most edges that lead to each node. Nodes on a cycle keep what they had when it was met.
std::vector<std::size_t> depthsOf(const Graph& graph, const std::vector<std::size_t>& edges)
{
    std::vector<std::vector<std::size_t>> consumers(graph.nodes.size());
    std::vector<std::size_t> waiting(graph.nodes.size());
    for (const std::size_t index : edges) {
        consumers[graph.edges[index].from].push_back(graph.edges[index].to);
        ++waiting[graph.edges[index].to];
    }
    std::vector<std::size_t> ready;
    for (std::size_t node = 0; node < waiting.size(); ++node) {
        if (waiting[node] == 0) {
            ready.push_back(node);
        }
    }
    std::vector<std::size_t> depths(graph.nodes.size());
    for (std::size_t next = 0; next < ready.size(); ++next) {
        for (const std::size_t consumer : consumers[ready[next]]) {
            depths[consumer] = std::max(depths[consumer], depths[ready[next]] + 1);
            if (--waiting[consumer] == 0) {
                ready.push_back(consumer);
            }
        }
    }
    return depths;
}

/// dot adds a hidden node for each row that an edge crosses, so one mask that feeds every layer of a transformer would
/// take it minutes. Such edges are kept from it, but for each node's shortest, which holds the node in its place.
std::vector<std::size_t> edgesForDot(const Graph& graph, const std::vector<std::size_t>& nodes)
{
    const std::size_t mostRows = nodes.size() > mostNodesWithCare ? 16 : 48;
    std::vector<std::size_t> edges = edgesAmong(graph, nodes);
    const std::vector<std::size_t> depths = depthsOf(graph, edges);
    std::vector<std::size_t> nearest(graph.nodes.size(), SIZE_MAX);
    for (const std::size_t index : edges) {
        const Graph::Edge& edge = graph.edges[index];
        nearest[edge.from] = std::min(nearest[edge.from], depths[edge.to]);
    }
    std::erase_if(edges, [&](std::size_t index) {
        const Graph::Edge& edge = graph.edges[index];
        // dot draws a graph's input just above its nearest consumer.
        const std::size_t start = depths[edge.from] == 0 ? nearest[edge.from] : depths[edge.from];
        return depths[edge.to] > start + mostRows;
    });
    return edges;
}

/// Those of its drawing operations, since the attribute "pos" has only five digits.
std::vector<QPointF> drawnPoints(const text::Json& object, double height)
{
    std::vector<QPointF> points;
    for (const text::Json& operation : text::asList(text::member(object, "_draw_"))) {
        for (const text::Json& point : text::asList(text::member(operation, "points"))) {
            if (point.is_array() && point.size() == 2 && point[0].is_number() && point[1].is_number()) {
                points.emplace_back(point[0].get<double>(), height - point[1].get<double>());
            }
        }
    }
    return points;
}

QRectF boundsOf(const std::vector<QPointF>& points)
{
    if (points.empty()) {
        return {};
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

Result<text::Json> runDot(const std::string& input, const Task& task)
{
    constexpr std::chrono::seconds timeLimit(9);
    KS_TRY(dot, findDot());
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return badInput(Text::tr("no temporary folder can be made: %1", folder.errorString().toStdString()));
    }
    const Path place = text::toPath(folder.path());
    os::writeScratchFile(place / "graph.gv", input);
    KS_TRY(process,
        os::ChildProcess::start(
            {.program = dot, .arguments = {"-Tjson", "-ograph.json", "graph.gv"}, .folder = place}));
    const auto outcome = process->wait(std::chrono::steady_clock::now() + timeLimit, task);
    if (outcome == os::ChildProcess::Outcome::Stopped || outcome == os::ChildProcess::Outcome::TimedOut) {
        process->kill();
        return task.stopped() ? cancelled()
                              : fail(ErrorKind::Timeout, Text::tr("dot did not finish the layout in time"));
    }
    if (process->ending().status != 0) {
        return fail(
            ErrorKind::Crash, Text::tr("dot ended with %1: %2", os::endText(process->ending()), process->errorTail()));
    }
    return text::readJsonFile(place / "graph.json");
}

Result<GraphLayout> layOutNodes(const Graph& graph, const std::vector<std::size_t>& nodes, const Task& task)
{
    task.report({Text::tr("Laying out the graph")});
    KS_TRY(json, runDot(dotText(graph, nodes), task));
    const auto objects = text::asList(text::member(json, "objects"));
    if (objects.size() != nodes.size()) {
        return badInput(Text::tr("dot placed %1 of %2 nodes", objects.size(), nodes.size()));
    }
    const double height = boundsOf(drawnPoints(json, 0)).height();
    GraphLayout layout;
    QRectF whole;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        layout.boxes.push_back({nodes[index], boundsOf(drawnPoints(objects[index], height))});
        whole |= layout.boxes.back().rect;
    }
    std::map<std::string, std::vector<QPointF>> routes;
    for (const text::Json& edge : text::asList(text::member(json, "edges"))) {
        routes[text::asString(text::member(edge, "id")).value_or("")] = drawnPoints(edge, height);
    }
    for (const std::size_t index : edgesAmong(graph, nodes)) {
        GraphLayout::Curve curve{.edge = index, .points = std::move(routes[std::to_string(index)])};
        if (curve.points.size() % 3 != 1 || curve.points.size() < 4) {
            const QRectF from = layout.boxOf(graph.edges[index].from)->rect;
            const QRectF to = layout.boxOf(graph.edges[index].to)->rect;
            const QPointF start(from.center().x(), from.bottom());
            const QPointF end(to.center().x(), to.top());
            curve = {.edge = index, .points = {start, start, (start + end) / 2, end}, .direct = true};
        }
        whole |= boundsOf(curve.points);
        layout.curves.push_back(std::move(curve));
    }
    layout.size = {whole.right(), whole.bottom()};
    return layout;
}

} // namespace

const GraphLayout::Box* GraphLayout::boxOf(std::size_t node) const
{
    const auto found = std::ranges::lower_bound(boxes, node, {}, &Box::node);
    return found != boxes.end() && found->node == node ? &*found : nullptr;
}

Result<Path> findDot()
{
    if (Path bundled = os::programFolder().parent() / "lib/kernelscope/dot.exe"; os::stampOf(bundled)) {
        return bundled;
    }
    if (const auto dot = os::findProgram("dot")) {
        return *dot;
    }
    return fail(ErrorKind::Usage,
        Text::tr("The graph needs Graphviz's dot, which is not on the search path. Install the package graphviz."));
}

std::string dotText(const Graph& graph, const std::vector<std::size_t>& nodes)
{
    const auto inches = [](double points) { return QString::number(points / pointsInInch, 'f', 3).toStdString(); };
    std::string text = "digraph {\nranksep=0.42 nodesep=0.25\n";
    if (nodes.size() > mostNodesWithCare) {
        text += nodes.size() > mostNodesStraightened ? "nslimit=0.01 " : "nslimit=1 ";
        text += "nslimit1=1 mclimit=0.3 remincross=false searchsize=5 splines=line\n";
    }
    text += R"(node [shape=box fixedsize=true label="" height=)" + inches(boxHeight) + "]\nedge [arrowhead=none]\n";
    std::vector<std::size_t> longestLabel(graph.nodes.size());
    for (const Graph::Edge& edge : graph.edges) {
        longestLabel[edge.from] = std::max(longestLabel[edge.from], edge.label.size());
    }
    for (const std::size_t node : nodes) {
        text += std::to_string(node) + " [width=" + inches(boxWidthOf(graph.nodes[node], longestLabel[node])) + "]\n";
    }
    for (const std::size_t index : edgesForDot(graph, nodes)) {
        const Graph::Edge& edge = graph.edges[index];
        text += std::to_string(edge.from) + "->" + std::to_string(edge.to) + " [id=" + std::to_string(index) + "]\n";
    }
    return text + "}\n";
}

Result<GraphLayout> layOutNeighbourhood(const Graph& graph, std::size_t centre, const Task& task)
{
    return layOutNodes(graph, neighbourhoodOf(graph, centre, neighbourhoodNodes), task);
}

Result<GraphLayout> layOutGraph(const Graph& graph, std::size_t centre, const Task& task)
{
    if (graph.nodes.size() <= maxWholeGraphNodes) {
        std::vector<std::size_t> all(graph.nodes.size());
        std::iota(all.begin(), all.end(), std::size_t{0});
        auto whole = layOutNodes(graph, all, task);
        if (whole || whole.error().kind != ErrorKind::Timeout) {
            return whole;
        }
    }
    return layOutNeighbourhood(graph, centre, task);
}

} // namespace ks::present
