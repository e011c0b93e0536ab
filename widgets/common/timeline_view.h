#pragma once

#include "core/present/row_links.h"
#include "core/present/timeline.h"
#include "widgets/common/navigator.h"

#include <QAbstractScrollArea>

namespace ks {

/// Lanes of spans under a ruler. The wheel zooms, a click selects, and a drag chooses a range.
/// It is drawn in timeline_view_paint.cpp.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimelineView(Navigator& navigator);
    ~TimelineView() override;

    void setTimeline(std::shared_ptr<const present::Timeline> timeline);
    void setWindow(present::TimeRange window);
    void chooseRange(std::optional<present::TimeRange> range);
    /// Selects the span, and zooms to what is around it.
    void showSpan(const present::SpanLink& link);
    /// Null if none is selected.
    const present::Span* selectedSpan() const;
    /// The middle of a track at a time, in the viewport.
    QPoint pointAt(double timeNs, std::size_t lane) const;

signals:
    void rangeChosen(std::optional<ks::present::TimeRange> range);
    void rowsWanted(const ks::present::RowsLink& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// One line of the view: a track, or without one the heading of a group.
    struct Line {
        const present::Lane* lane = nullptr;
        const present::Track* track = nullptr;
    };

    struct Selected {
        std::size_t line = 0;
        std::size_t span = 0;
    };

    int lineHeight() const;
    int rulerHeight() const;
    /// Where the spans are drawn.
    QRect tracksRect() const;
    double pixelNs() const;
    double timeAt(double x) const;
    double xOf(double timeNs) const;
    int topOf(std::size_t line) const;
    std::optional<std::size_t> lineAt(int y) const;
    std::optional<present::SpanBlock> blockAt(QPoint point) const;
    void updateScrollBars();

    void zoom(double factor, double aroundNs);
    void pan(double shareOfWindow);
    void select(std::optional<Selected> selected);
    void selectNearestTo(double timeNs);
    void stepAlong(int by);
    void stepAcross(int by);
    void zoomToSelection();
    void follow();

    void paintRuler(QPainter& painter) const;
    void paintLine(QPainter& painter, std::size_t index) const;
    void paintTrack(QPainter& painter, const Line& line, int top) const;
    void paintMarks(QPainter& painter) const;

    Navigator& m_navigator;
    std::shared_ptr<const present::Timeline> m_timeline = std::make_shared<present::Timeline>();
    std::vector<Line> m_lines;
    int m_nameWidth = 0;
    present::TimeRange m_whole{0, 1};
    present::TimeRange m_window{0, 1};
    std::optional<present::TimeRange> m_range;
    std::optional<Selected> m_selected;
    QPoint m_pressedAt;
    present::TimeRange m_windowWhenPressed;
    bool m_dragging = false;
};

} // namespace ks
