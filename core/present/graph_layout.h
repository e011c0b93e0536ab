#pragma once

#include "core/base/task.h"
#include "core/present/graph.h"

#include <QPointF>
#include <QRectF>

namespace ks::present {

/// A larger graph is shown as the neighbourhood of one node, as is one that dot does not finish in time.
constexpr std::size_t maxWholeGraphNodes = 6000;
constexpr std::size_t neighbourhoodNodes = 300;

/// In points, with y downward.
struct GraphLayout {
    struct Box {
        std::size_t node = 0;
        QRectF rect;
    };

    struct Curve {
        std::size_t edge = 0;
        /// The start, then three points for each cubic Bézier segment.
        std::vector<QPointF> points;
        /// It skips so many rows that it was drawn straight, behind what lies between.
        bool direct = false;
    };

    QSizeF size;
    /// In the order of their nodes.
    std::vector<Box> boxes;
    std::vector<Curve> curves;

    /// Null if the node is not among those shown.
    const Box* boxOf(std::size_t node) const;
};

/// Fails, with what to install, unless Graphviz's dot is on the search path.
Result<Path> findDot();
/// The text that dot is given for these nodes. It holds only numbers, and none of the graph's words.
std::string dotText(const Graph& graph, const std::vector<std::size_t>& nodes);
/// All of the graph if that can be done, and else the neighbourhood of `centre`.
Result<GraphLayout> layOutGraph(const Graph& graph, std::size_t centre, const Task& task);
/// Skips the attempt on the whole graph.
Result<GraphLayout> layOutNeighbourhood(const Graph& graph, std::size_t centre, const Task& task);

} // namespace ks::present
