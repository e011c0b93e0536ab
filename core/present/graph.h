#pragma once

#include "core/present/table.h"

namespace ks::present {

/// Boxes and arrows, without their places.
struct Graph {
    struct Node {
        std::string title;
        std::string subtitle;
        /// Index into `categories`.
        std::size_t category = 0;
        /// The row of `table` that it stands for.
        std::size_t row = 0;
    };

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string label;
        /// It orders the two, and carries no data.
        bool control = false;
    };

    /// The report's table that shares its selection. Nodes can be coloured by its cost columns.
    std::string table;
    Text categoryTitle;
    /// The first is for nodes that do nothing, and is grey.
    std::vector<Text> categories;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// What has been left out.
    Text note;
};

/// At most `most` nodes, in order: those that the fewest edges part from `centre`, in either direction.
std::vector<std::size_t> neighbourhoodOf(const Graph& graph, std::size_t centre, std::size_t most);

} // namespace ks::present
