#include "core/present/graph_layout.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

present::Graph chainOf(std::size_t count)
{
    present::Graph graph;
    for (std::size_t node = 0; node < count; ++node) {
        graph.nodes.push_back({.title = "Relu", .row = node});
        if (node > 0) {
            graph.edges.push_back({node - 1, node});
        }
    }
    return graph;
}

TEST(GraphLayout, EdgesRunDownwardBetweenBoxesThatDoNotOverlap)
{
    present::Graph graph = chainOf(12);
    graph.nodes[3].title = R"("]; x [label=<)";
    graph.edges = {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 4}, {3, 5}, {4, 6}, {5, 6}, {0, 6}, {7, 8}};
    const present::GraphLayout layout = ok(present::layOutGraph(graph, 0, {}));
    ASSERT_EQ(layout.boxes.size(), 12U);
    EXPECT_EQ(layout.curves.size(), graph.edges.size());
    for (const present::Graph::Edge& edge : graph.edges) {
        EXPECT_LT(layout.boxOf(edge.from)->rect.bottom(), layout.boxOf(edge.to)->rect.top());
    }
    for (const auto& box : layout.boxes) {
        EXPECT_EQ(
            std::ranges::count_if(layout.boxes, [&](const auto& other) { return other.rect.intersects(box.rect); }), 1);
    }
}

TEST(GraphLayout, PastItsLimitAGraphIsTheNeighbourhoodOfOneNode)
{
    const present::GraphLayout layout = ok(present::layOutGraph(chainOf(present::maxWholeGraphNodes + 1), 3000, {}));
    EXPECT_EQ(layout.boxes.size(), present::neighbourhoodNodes);
    EXPECT_NE(layout.boxOf(2900), nullptr);
    EXPECT_NE(layout.boxOf(3100), nullptr);
    EXPECT_EQ(layout.boxOf(0), nullptr);
}

} // namespace

} // namespace ks::test
