#include "core/present/graph.h"

#include <algorithm>

namespace ks::present {

std::vector<std::size_t> neighbourhoodOf(const Graph& graph, std::size_t centre, std::size_t most)
{
    std::vector<std::vector<std::size_t>> neighbours(graph.nodes.size());
    for (const Graph::Edge& edge : graph.edges) {
        neighbours[edge.from].push_back(edge.to);
        neighbours[edge.to].push_back(edge.from);
    }
    std::vector<bool> reached(graph.nodes.size());
    std::vector<std::size_t> found{centre};
    reached[centre] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const std::size_t neighbour : neighbours[found[next]]) {
            if (!reached[neighbour] && found.size() < most) {
                reached[neighbour] = true;
                found.push_back(neighbour);
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace ks::present
