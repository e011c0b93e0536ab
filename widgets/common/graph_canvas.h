#pragma once

#include "core/present/graph_layout.h"

#include <QWidget>

namespace ks {

/// How one node is drawn.
struct NodeLook {
    QColor colour;
    /// How much of the colour fills the box, from 0 to 1.
    float strength = 0.2F;
    /// In place of the subtitle, where the colour stands for a number.
    QString value;
    bool found = false;
};

/// A graph that has been laid out, with its minimap. The wheel scrolls, and with Ctrl zooms.
/// It is drawn in graph_canvas_paint.cpp.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    GraphCanvas();

    void setGraph(std::shared_ptr<const present::Graph> graph, present::GraphLayout layout);
    const present::GraphLayout& graphLayout() const { return m_layout; }
    /// One for each node of the graph.
    void setLooks(std::vector<NodeLook> looks);

    std::optional<std::size_t> selected() const { return m_selected; }
    /// Brings it into sight, and sends no signal.
    void select(std::optional<std::size_t> node);
    /// In the widget. Null if the node is not laid out.
    QRectF rectOf(std::size_t node) const;
    void zoom(double factor);
    void fit();
    void showStart();

signals:
    void nodeChosen(std::size_t node);
    void nodeActivated(std::size_t node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF stageRect() const;

    QRectF minimapRect() const;
    QTransform toWidget() const;
    QTransform toMinimap() const;
    const present::GraphLayout::Box* boxAt(QPointF point) const;
    void centreOn(QPointF point);
    void zoomAround(double factor, QPointF point);
    void choose(std::size_t node);
    void stepAlongEdge(bool down);
    void stepSideways(int by);

    void paintEdges(QPainter& painter, const QRectF& inSight) const;
    void paintNode(QPainter& painter, const present::GraphLayout::Box& box) const;
    void paintMinimap(QPainter& painter);

    std::shared_ptr<const present::Graph> m_graph;
    present::GraphLayout m_layout;
    std::vector<NodeLook> m_looks;
    std::optional<std::size_t> m_selected;
    /// The point of the graph in the middle of the stage.
    QPointF m_centre;
    double m_scale = 1;
    QPointF m_lastMouse;
    bool m_draggingMinimap = false;
    QPixmap m_minimap;
};

} // namespace ks
