#include "widgets/common/graph_canvas.h"

#include "core/text/qt_text.h"
#include "widgets/common/labels.h"

#include <QMouseEvent>
#include <QToolTip>
#include <cmath>

namespace ks {
namespace {

constexpr double minimapWidth = 96;
constexpr double stageMargin = 24;

} // namespace

GraphCanvas::GraphCanvas()
{
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 100);
}

void GraphCanvas::setGraph(std::shared_ptr<const present::Graph> graph, present::GraphLayout layout)
{
    m_graph = std::move(graph);
    m_layout = std::move(layout);
    m_looks.resize(m_graph->nodes.size());
    m_minimap = {};
    m_selected.reset();
    showStart();
}

void GraphCanvas::setLooks(std::vector<NodeLook> looks)
{
    m_looks = std::move(looks);
    m_minimap = {};
    update();
}

QRectF GraphCanvas::stageRect() const
{
    return QRectF(rect()).adjusted(0, 0, -minimapWidth, 0);
}

QRectF GraphCanvas::minimapRect() const
{
    return {width() - minimapWidth, 0, minimapWidth, static_cast<double>(height())};
}

QTransform GraphCanvas::toWidget() const
{
    const QPointF middle = stageRect().center();
    return QTransform()
        .translate(middle.x(), middle.y())
        .scale(m_scale, m_scale)
        .translate(-m_centre.x(), -m_centre.y());
}

/// A network is far longer than wide, so the two directions have scales of their own.
QTransform GraphCanvas::toMinimap() const
{
    constexpr double largestScale = 0.2;
    const QRectF room = minimapRect().adjusted(6, 6, -6, -6);
    const double across = std::min(largestScale, room.width() / std::max(m_layout.size.width(), 1.0));
    const double down = std::min(largestScale, room.height() / std::max(m_layout.size.height(), 1.0));
    return QTransform()
        .translate(room.center().x() - across * m_layout.size.width() / 2, room.top())
        .scale(across, down);
}

QRectF GraphCanvas::rectOf(std::size_t node) const
{
    const present::GraphLayout::Box* box = m_layout.boxOf(node);
    return box ? toWidget().mapRect(box->rect) : QRectF();
}

const present::GraphLayout::Box* GraphCanvas::boxAt(QPointF point) const
{
    const QPointF place = toWidget().inverted().map(point);
    const auto found = std::ranges::find_if(m_layout.boxes, [&](const auto& box) { return box.rect.contains(place); });
    return found != m_layout.boxes.end() && stageRect().contains(point) ? &*found : nullptr;
}

void GraphCanvas::centreOn(QPointF point)
{
    // The graph stays in sight, and is centred in a direction in which it all fits.
    const auto within = [this](double wanted, double whole, double room) {
        const double half = (room / 2 - stageMargin) / m_scale;
        return whole <= 2 * half ? whole / 2 : std::clamp(wanted, half, whole - half);
    };
    m_centre = {within(point.x(), m_layout.size.width(), stageRect().width()),
        within(point.y(), m_layout.size.height(), stageRect().height())};
    update();
}

void GraphCanvas::zoomAround(double factor, QPointF point)
{
    const QPointF fixed = toWidget().inverted().map(point);
    m_scale = std::clamp(m_scale * factor, std::min(0.5, 100 / std::max(m_layout.size.height(), 1.0)), 4.0);
    centreOn(fixed - (point - stageRect().center()) / m_scale);
}

void GraphCanvas::zoom(double factor)
{
    const QRectF selection = m_selected ? rectOf(*m_selected) : QRectF();
    zoomAround(factor, stageRect().intersects(selection) ? selection.center() : stageRect().center());
}

void GraphCanvas::fit()
{
    const QSizeF room = stageRect().size().shrunkBy({stageMargin, stageMargin, stageMargin, stageMargin});
    const QSizeF whole = m_layout.size.expandedTo({1, 1});
    m_scale = std::clamp(std::min(room.width() / whole.width(), room.height() / whole.height()), 1e-6, 1.0);
    centreOn({});
}

void GraphCanvas::showStart()
{
    m_scale = 1;
    const auto top = std::ranges::min_element(m_layout.boxes, {}, [](const auto& box) { return box.rect.top(); });
    centreOn(top != m_layout.boxes.end() ? top->rect.center() : QPointF());
}

void GraphCanvas::select(std::optional<std::size_t> node)
{
    m_selected = node;
    if (const auto* box = node ? m_layout.boxOf(*node) : nullptr; box && !stageRect().contains(rectOf(*node))) {
        centreOn(box->rect.center());
    }
    update();
}

void GraphCanvas::choose(std::size_t node)
{
    select(node);
    emit nodeChosen(node);
}

void GraphCanvas::stepAlongEdge(bool down)
{
    const present::GraphLayout::Box* from = m_selected ? m_layout.boxOf(*m_selected) : nullptr;
    if (!from) {
        stepSideways(1);
        return;
    }
    std::optional<std::size_t> nearest;
    double shortest = HUGE_VAL;
    for (const present::Graph::Edge& edge : m_graph->edges) {
        if ((down ? edge.from : edge.to) != *m_selected) {
            continue;
        }
        const std::size_t other = down ? edge.to : edge.from;
        const present::GraphLayout::Box* box = m_layout.boxOf(other);
        const double distance = box ? (box->rect.center() - from->rect.center()).manhattanLength() : 1e18;
        if (distance < shortest) {
            shortest = distance;
            nearest = other;
        }
    }
    if (nearest) {
        choose(*nearest);
    }
}

/// In reading order, so that every node can be reached.
void GraphCanvas::stepSideways(int by)
{
    std::vector<present::GraphLayout::Box> boxes = m_layout.boxes;
    std::ranges::sort(
        boxes, {}, [](const auto& box) { return std::pair(std::lround(box.rect.top()), box.rect.left()); });
    const auto current = std::ranges::find_if(boxes, [this](const auto& box) { return box.node == m_selected; });
    const std::ptrdiff_t next = current == boxes.end() ? 0 : current - boxes.begin() + by;
    if (next >= 0 && next < std::ssize(boxes)) {
        choose(boxes[static_cast<std::size_t>(next)].node);
    }
}

void GraphCanvas::resizeEvent(QResizeEvent* event)
{
    // The top edge stays where it is.
    const int grown = event->oldSize().isValid() ? height() - event->oldSize().height() : 0;
    centreOn(m_centre + QPointF(0, grown / (2 * m_scale)));
    m_minimap = {};
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    const QPointF turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(std::pow(1.25, turn.y() / 120), event->position());
    } else {
        centreOn(m_centre - (event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) / m_scale);
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
    m_draggingMinimap = minimapRect().contains(m_lastMouse);
    if (m_draggingMinimap) {
        mouseMoveEvent(event);
    } else if (const auto* box = boxAt(m_lastMouse)) {
        choose(box->node);
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_lastMouse, event->position());
    centreOn(m_draggingMinimap ? toMinimap().inverted().map(event->position()) : m_centre - moved / m_scale);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto* box = boxAt(event->position())) {
        emit nodeActivated(box->node);
    }
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    const QPointF page(0, 0.8 * height() / m_scale);
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1.25); break;
    case Qt::Key_Minus: zoom(0.8); break;
    case Qt::Key_F: fit(); break;
    case Qt::Key_Home: showStart(); break;
    case Qt::Key_PageUp: centreOn(m_centre - page); break;
    case Qt::Key_PageDown: centreOn(m_centre + page); break;
    case Qt::Key_Up:
    case Qt::Key_Down: stepAlongEdge(event->key() == Qt::Key_Down); break;
    case Qt::Key_Left: stepSideways(-1); break;
    case Qt::Key_Right: stepSideways(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_selected) {
            emit nodeActivated(*m_selected);
        }
        break;
    default: QWidget::keyPressEvent(event);
    }
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const auto* box = boxAt(help->pos())) {
        const present::Graph::Node& node = m_graph->nodes[box->node];
        tip = text::toQString(node.title + "\n" + node.subtitle + "\n")
            + text::toQString(m_graph->categories[node.category]);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

} // namespace ks
