#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/theme.h"
#include "widgets/common/timeline_view.h"

#include <QPainter>
#include <QScrollBar>
#include <cmath>

namespace ks {

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    if (m_lines.empty()) {
        painter.setPen(severityColour(Severity::Note));
        painter.drawText(
            viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, text::toQString(m_timeline->whenEmpty));
        return;
    }
    paintRuler(painter);
    for (auto line = static_cast<std::size_t>(verticalScrollBar()->value());
        line < m_lines.size() && topOf(line) < viewport()->height(); ++line) {
        paintLine(painter, line);
    }
    paintMarks(painter);
}

void TimelineView::paintRuler(QPainter& painter) const
{
    const QRect tracks = tracksRect();
    painter.fillRect(0, 0, viewport()->width(), rulerHeight(), palette().alternateBase());
    // The first label can be long, as it has every digit.
    const int labelWidth = fontMetrics().horizontalAdvance("00.000000000 ms");
    for (const auto& [time, label] : present::timeTicks(m_window, static_cast<double>(tracks.width()) / labelWidth)) {
        const auto x = static_cast<int>(xOf(time));
        painter.setPen(tinted(severityColour(Severity::Note), 0.2F));
        painter.drawLine(x, 0, x, tracks.bottom());
        const QString words = text::toQString(label);
        if (x + 4 + fontMetrics().horizontalAdvance(words) <= tracks.right()) {
            painter.setPen(severityColour(Severity::Note));
            painter.drawText(x + 4, fontMetrics().ascent() + 4, words);
        }
    }
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(0, rulerHeight() - 1, tracks.right(), rulerHeight() - 1);
}

void TimelineView::paintLine(QPainter& painter, std::size_t index) const
{
    const auto [lane, track] = m_lines[index];
    const int top = topOf(index);
    const auto write = [&](const std::string& words, const QRect& room) {
        painter.drawText(room, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(text::toQString(text::printable(words)), Qt::ElideMiddle, room.width()));
    };
    painter.setPen(palette().color(QPalette::Text));
    if (!track) {
        QFont bold = font();
        bold.setBold(true);
        painter.fillRect(0, top, viewport()->width(), lineHeight(), tinted(severityColour(Severity::Note)));
        painter.setFont(bold);
        write(lane->group, {6, top, viewport()->width() - 12, lineHeight()});
        painter.setFont(font());
        return;
    }
    if (track == lane->tracks.data() || top == rulerHeight()) {
        write(lane->name, {14, top, tracksRect().left() - 20, lineHeight()});
        painter.fillRect(0, top, viewport()->width(), 1, tinted(severityColour(Severity::Note)));
    }
    paintTrack(painter, m_lines[index], top);
}

void TimelineView::paintTrack(QPainter& painter, const Line& line, int top) const
{
    const present::Track& track = *line.track;
    const bool isMarked = line.lane->isMarked;
    constexpr int narrowestLabel = 28;
    const QRect tracks = tracksRect();
    const double pixel = pixelNs();
    const double height = lineHeight() - 4;
    const auto leftOf = [&](double time) {
        return std::clamp<double>(tracks.left() + (time - m_window.from) / pixel, tracks.left(), tracks.right() + 1);
    };
    std::optional<std::uint32_t> lastName;
    QColor colour;
    for (const present::SpanBlock& block : track.blocksIn(m_window, pixel)) {
        const present::Span& span = track.spans()[block.first];
        if (std::exchange(lastName, span.name) != span.name) {
            colour = isMarked ? tinted(severityColour(Severity::Error), 0.45F) : spanColour(span.name);
        }
        const double left = std::floor(leftOf(block.range.from));
        const double width = leftOf(block.range.to) - left;
        if (width < 3 && isMarked) {
            painter.fillRect(QRectF(left, top + 2, 2, height), severityColour(Severity::Error));
            continue;
        }
        if (width < 3) {
            // What is too narrow to see is as high as its pixel is busy, so that idle time shows at any zoom.
            const double busy = static_cast<double>(block.busyNs) / std::max(pixel, block.range.length());
            const double shown = std::ceil(height * std::clamp(busy, 0.3, 1.0));
            painter.fillRect(QRectF(left, top + 2 + height - shown, std::max(1.0, std::round(width)), shown),
                isDarkTheme() ? colour.lighter(140) : colour.darker(125));
            continue;
        }
        const QRectF box(left, top + 2, std::round(width) - 1, height);
        painter.fillRect(box, colour);
        if (width >= narrowestLabel) {
            const QString label = text::toQString(text::printable(m_timeline->names[span.name]) + "  "
                + present::durationText(static_cast<double>(span.durationNs)));
            painter.drawText(box.adjusted(4, 0, -2, 0), Qt::AlignVCenter,
                painter.fontMetrics().elidedText(label, Qt::ElideRight, static_cast<int>(width) - 7));
        }
    }
}

void TimelineView::paintMarks(QPainter& painter) const
{
    const QRect tracks = tracksRect();
    painter.setClipRect(tracks.adjusted(0, -rulerHeight(), 0, 0));
    if (m_range) {
        const QRectF band(QPointF(xOf(m_range->from), 0), QPointF(xOf(m_range->to), tracks.bottom() + 1));
        QColor veil = accentColour();
        veil.setAlpha(36);
        painter.fillRect(band, veil);
        painter.setPen(accentColour());
        painter.drawLine(band.topLeft(), band.bottomLeft());
        painter.drawLine(band.topRight(), band.bottomRight());
        const QString length = text::toQString(present::durationText(m_range->length()));
        QRectF label(0, 2, fontMetrics().horizontalAdvance(length) + 12, rulerHeight() - 5);
        label.moveLeft((band & QRectF(tracks)).center().x() - label.width() / 2);
        if (band.intersects(tracks)) {
            painter.fillRect(label, palette().highlight());
            painter.setPen(palette().color(QPalette::HighlightedText));
            painter.drawText(label, Qt::AlignCenter, length);
        }
    }
    if (const present::Span* span = selectedSpan()) {
        const double left = xOf(static_cast<double>(span->startNs));
        painter.setClipRect(tracks);
        painter.setPen(QPen(palette().color(QPalette::Text), 2));
        painter.drawRect(QRectF(left, topOf(m_selected->line) + 2,
            std::max(2.0, xOf(static_cast<double>(span->endNs())) - left), lineHeight() - 4));
    }
}

} // namespace ks
