#include "core/artifacts/om/model_graph.h"

#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"

namespace ks::artifacts {
namespace {

/// The tensor as it is stored, since that is what a conversion changes.
std::string edgeLabel(const om::Op& producer, std::size_t output)
{
    if (output >= producer.outputs.size()) {
        return {};
    }
    return descriptor::briefText({om::describe(producer.outputs[output])});
}

present::Graph::Node nodeOf(const om::Op& op, std::size_t row)
{
    constexpr std::size_t longest = 200;
    const auto engine = om::engineOf(op);
    // A fused operator's own name is often its parts' names run together.
    const std::vector<std::string_view> parts = om::fusedNamesOf(op);
    return {.title = abridged(op.type, longest) + (parts.empty() ? "" : " +" + std::to_string(parts.size() - 1)),
        .subtitle = abridged(parts.empty() ? op.name : parts.front(), longest),
        .category = engine ? 1 + static_cast<std::size_t>(*engine) : 0,
        .row = row};
}

} // namespace

present::Graph graphOf(const om::Model& model, std::string tableName)
{
    present::Graph graph{
        .table = std::move(tableName), .categoryTitle = Text::tr("Engine"), .categories = {Text::tr("no kernel")}};
    for (std::size_t index = 0; index < om::engineKeys.size(); ++index) {
        graph.categories.push_back(om::engineName(static_cast<om::Engine>(index)));
    }
    std::vector<std::optional<std::size_t>> nodes(model.operators.size());
    std::uint64_t constants = 0;
    for (std::size_t row = 0; row < model.operators.size() && model.operators[row].table == 0; ++row) {
        if (om::isConstant(*model.operators[row].op)) {
            ++constants;
        } else {
            nodes[row] = graph.nodes.size();
            graph.nodes.push_back(nodeOf(*model.operators[row].op, row));
        }
    }
    for (std::size_t to = 0; to < graph.nodes.size(); ++to) {
        const om::Operator& consumer = model.operators[graph.nodes[to].row];
        for (const std::optional<om::Port>& port : consumer.inputs) {
            if (port && nodes[port->op]) {
                graph.edges.push_back({*nodes[port->op], to, edgeLabel(*model.operators[port->op].op, port->output)});
            }
        }
        for (const std::size_t producer : consumer.controlInputs) {
            if (nodes[producer]) {
                graph.edges.push_back({.from = *nodes[producer], .to = to, .control = true});
            }
        }
    }
    if (constants > 0) {
        graph.note = Text::plural("%n constants are folded away.", "%n constant is folded away.", constants);
    }
    return graph;
}

} // namespace ks::artifacts
