#pragma once

#include "core/present/graph.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ks {

class FilterBox;
class GraphCanvas;
class PlainLabel;

/// A graph with its search, its colours and its legend. It is laid out in the background when it is first shown.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(Navigator& navigator);

    /// `table` has a row for each node. A graph of the same nodes keeps its layout and its place.
    void setGraph(std::shared_ptr<const present::Graph> graph, present::Table table);
    /// Sends no signal. A row without a node, such as a constant's, leaves nothing selected.
    void selectRow(std::size_t row);
    GraphCanvas* canvas() const { return m_canvas; }

signals:
    void rowChosen(std::size_t row);
    void rowActivated(std::size_t row);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOutIfNeeded();
    void goTo(std::optional<std::size_t> node);
    void choose(std::size_t node);
    void recolour();
    void search();
    void goToNextFound();
    void describe();

    Navigator& m_navigator;
    std::shared_ptr<const present::Graph> m_graph;
    present::Table m_table;
    std::optional<std::size_t> m_selected;
    /// Nodes, in order.
    std::vector<std::size_t> m_found;
    bool m_laidOut = false;
    Job m_layingOut{this};
    Job m_colouring{this};
    Job m_searching{this};
    FilterBox* m_search;
    QComboBox* m_colourBy;
    QLabel* m_legend;
    PlainLabel* m_note;
    PlainLabel* m_message;
    GraphCanvas* m_canvas;
};

} // namespace ks
