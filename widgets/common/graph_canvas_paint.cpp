#include "core/text/qt_text.h"
#include "widgets/common/graph_canvas.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace ks {
namespace {

/// Below this scale, text cannot be read and is not drawn.
constexpr double smallestWithText = 0.4;

QPainterPath pathOf(const present::GraphLayout::Curve& curve)
{
    QPainterPath path(curve.points.front());
    for (std::size_t index = 1; index + 2 < curve.points.size(); index += 3) {
        path.cubicTo(curve.points[index], curve.points[index + 1], curve.points[index + 2]);
    }
    return path;
}

void paintArrowhead(QPainter& painter, const present::GraphLayout::Curve& curve)
{
    QLineF shaft(curve.points.back(), curve.points[curve.points.size() - 2]);
    if (shaft.isNull()) {
        shaft.setP2(curve.points.front());
    }
    const QPolygonF head{shaft.p1(), shaft.p1() + QLineF::fromPolar(7, shaft.angle() + 25).p2(),
        shaft.p1() + QLineF::fromPolar(7, shaft.angle() - 25).p2()};
    QPainterPath path;
    path.addPolygon(head);
    painter.fillPath(path, painter.pen().color());
}

QFont graphFont(QFont font, int pixels, bool bold)
{
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

} // namespace

void GraphCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_layout.boxes.empty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing, m_scale >= smallestWithText / 2);
    painter.setTransform(toWidget());
    const QRectF inSight = toWidget().inverted().mapRect(QRectF(rect()));
    paintEdges(painter, inSight);
    for (const present::GraphLayout::Box& box : m_layout.boxes) {
        if (box.rect.intersects(inSight)) {
            paintNode(painter, box);
        }
    }
    painter.resetTransform();
    paintMinimap(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(hasFocus() ? accentColour() : palette().color(QPalette::Mid));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void GraphCanvas::paintEdges(QPainter& painter, const QRectF& inSight) const
{
    painter.setFont(graphFont(font(), 9, false));
    const QColor plain = severityColour(Severity::Note);
    // Branches of one output would repeat its label side by side.
    std::map<std::size_t, QString> labels;
    for (const present::GraphLayout::Curve& curve : m_layout.curves) {
        const auto [top, bottom] = std::minmax({curve.points.front().y(), curve.points.back().y()});
        const present::Graph::Edge& edge = m_graph->edges[curve.edge];
        const bool ofSelection = edge.from == m_selected || edge.to == m_selected;
        // An edge that skips many rows is drawn only where one of its ends is, or hundreds would cover the rest.
        const bool endInSight = inSight.contains(curve.points.front()) || inSight.contains(curve.points.back());
        if (bottom < inSight.top() || top > inSight.bottom() || (curve.direct && !ofSelection && !endInSight)) {
            continue;
        }
        QPen pen(curve.direct ? tinted(plain, 0.3F) : plain, 1,
            edge.control && !curve.direct ? Qt::DashLine : Qt::SolidLine);
        if (ofSelection) {
            pen.setColor(accentColour());
        }
        pen.setCosmetic(true);
        painter.setPen(pen);
        if (m_scale < smallestWithText / 2 || curve.direct) {
            painter.drawLine(curve.points.front(), curve.points.back());
        } else {
            painter.drawPath(pathOf(curve));
        }
        if (m_scale >= smallestWithText) {
            paintArrowhead(painter, curve);
            if (!edge.label.empty()) {
                labels.try_emplace(edge.from, text::toQString(edge.label));
            }
        }
    }
    // They come last and on a ground of their own, so that no edge runs through one.
    painter.setPen(plain);
    for (const auto& [node, label] : labels) {
        const QRectF from = m_layout.boxOf(node)->rect;
        const QRectF place = painter.boundingRect(
            QRectF(from.center().x(), from.bottom() + 5, 0, 0), Qt::AlignHCenter | Qt::AlignTop, label);
        painter.fillRect(place, palette().color(QPalette::Base));
        painter.drawText(place, Qt::TextDontClip, label);
    }
}

void GraphCanvas::paintNode(QPainter& painter, const present::GraphLayout::Box& box) const
{
    const NodeLook& look = m_looks[box.node];
    const bool selected = box.node == m_selected;
    if (m_scale < smallestWithText / 2) {
        const QRectF visible(box.rect.topLeft(), box.rect.size().expandedTo(QSizeF(2, 1) / m_scale));
        painter.fillRect(visible, selected || look.found ? palette().color(QPalette::Text) : look.colour);
        return;
    }
    if (look.found) {
        painter.setPen(QPen(palette().color(QPalette::Text), 2, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.rect.adjusted(-3, -3, 3, 3), 7, 7);
    }
    painter.setPen(selected ? QPen(palette().color(QPalette::Text), 2.5) : QPen(look.colour, 1));
    painter.setBrush(tinted(look.colour, look.strength));
    painter.drawRoundedRect(box.rect, 5, 5);
    painter.setBrush(Qt::NoBrush);
    if (m_scale < smallestWithText) {
        return;
    }
    const present::Graph::Node& node = m_graph->nodes[box.node];
    const auto write = [&](const QString& words, const QRectF& room) {
        painter.drawText(room, Qt::AlignCenter,
            painter.fontMetrics().elidedText(words, Qt::ElideMiddle, static_cast<int>(room.width())));
    };
    painter.setPen(palette().color(QPalette::Text));
    painter.setFont(graphFont(font(), 12, true));
    write(text::toQString(text::printable(node.title)), box.rect.adjusted(4, 3, -4, -17));
    painter.setFont(graphFont(font(), 10, false));
    write(look.value.isEmpty() ? text::toQString(text::printable(node.subtitle)) : look.value,
        box.rect.adjusted(4, 20, -4, -3));
}

void GraphCanvas::paintMinimap(QPainter& painter)
{
    const QRectF room = minimapRect();
    if (m_minimap.isNull()) {
        m_minimap = QPixmap(room.size().toSize() * devicePixelRatio());
        m_minimap.setDevicePixelRatio(devicePixelRatio());
        m_minimap.fill(palette().color(QPalette::AlternateBase));
        QPainter map(&m_minimap);
        const QTransform placed = toMinimap() * QTransform::fromTranslate(-room.left(), 0);
        for (const bool found : {false, true}) {
            for (const present::GraphLayout::Box& box : m_layout.boxes) {
                if (const NodeLook& look = m_looks[box.node]; look.found == found) {
                    const QRectF mark = placed.mapRect(box.rect);
                    map.fillRect(QRectF(mark.topLeft(), mark.size().expandedTo(found ? QSizeF(8, 3) : QSizeF(2, 1))),
                        found ? palette().color(QPalette::Text)
                              : tinted(look.colour, std::min(1.0F, look.strength + 0.5F)));
                }
            }
        }
    }
    painter.drawPixmap(room.topLeft(), m_minimap);
    painter.fillRect(QRectF(room.topLeft(), QSizeF(1, room.height())), palette().mid());
    QRectF inSight = (toWidget().inverted() * toMinimap()).mapRect(stageRect()) & room.adjusted(2, 2, -2, -2);
    inSight.setHeight(std::max(inSight.height(), 3.0));
    QColor veil = accentColour();
    veil.setAlpha(30);
    painter.setPen(accentColour());
    painter.setBrush(veil);
    painter.drawRect(inSight);
}

} // namespace ks
