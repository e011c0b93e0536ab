#include "widgets/common/plot_view.h"

#include "core/text/qt_text.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace ks {
namespace {

/// Counts get no tick between two whole numbers.
void numberTicks(QCPAxis* axis, bool whole)
{
    const QSharedPointer<QCPAxisTickerFixed> wholeNumbers(new QCPAxisTickerFixed);
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    axis->setTicker(whole ? wholeNumbers.staticCast<QCPAxisTicker>() : QSharedPointer<QCPAxisTicker>::create());
    axis->ticker()->setTickCount(4);
    axis->setNumberPrecision(9);
}

} // namespace

PlotView::PlotView(Navigator& navigator, QWidget* parent)
    : FigureView(navigator, parent)
{
    setPlot({});
}

void PlotView::setPlot(present::Plot plot)
{
    m_plot = std::move(plot);
    present(m_plot.title, m_plot.points.empty() ? m_plot.whenEmpty : Text(), m_plot.points.empty());
}

void PlotView::draw()
{
    const auto allWhole = [this](double present::Plot::Point::* value) {
        return std::ranges::all_of(m_plot.points, [value](const present::Plot::Point& point) {
            return point.length == 0 && point.*value == std::floor(point.*value);
        });
    };
    QCPAxis* x = canvas().xAxis;
    QCPAxis* y = canvas().yAxis;
    m_plot.xScale ? nameTicks(x, m_plot.xScale->ticks) : numberTicks(x, allWhole(&present::Plot::Point::x));
    m_plot.yScale ? nameTicks(y, m_plot.yScale->ticks) : numberTicks(y, allWhole(&present::Plot::Point::y));
    x->setLabel(text::toQString(m_plot.xLabel));
    y->setLabel(text::toQString(m_plot.yLabel));
    x->setRange(m_plot.xRange().first, m_plot.xRange().second);
    y->setRange(m_plot.yRange().first, m_plot.yRange().second);
    const Qt::Orientations free =
        m_plot.style == present::Plot::Style::Dots ? Qt::Horizontal | Qt::Vertical : Qt::Orientations(Qt::Horizontal);
    canvas().axisRect()->setRangeDrag(free);
    canvas().axisRect()->setRangeZoom(free);
    if (m_plot.points.empty()) {
        return;
    }
    y->grid()->setVisible(true);
    drawSeries();
    for (const present::Plot::Guide& guide : m_plot.guides) {
        drawGuide(guide);
    }
    if (m_plot.marker) {
        drawMarker(*m_plot.marker);
    }
}

void PlotView::drawSeries()
{
    QVector<double> xs;
    QVector<double> ys;
    for (const present::Plot::Point& point : m_plot.points) {
        if (m_plot.style == present::Plot::Style::Spans) {
            // One outline of all spans, with a gap after each.
            const double end = point.x + point.length;
            xs << point.x << point.x << end << end << point.x << end;
            ys << point.y - 0.25 << point.y + 0.25 << point.y + 0.25 << point.y - 0.25 << point.y - 0.25 << qQNaN();
        } else {
            xs << point.x;
            ys << point.y;
        }
    }
    if (m_plot.style == present::Plot::Style::Bars) {
        auto* bars = new QCPBars(canvas().xAxis, canvas().yAxis);
        bars->setWidth(0.9 * m_plot.barWidth);
        bars->setPen(Qt::NoPen);
        bars->setBrush(tinted(accentColour(), 0.75F));
        bars->setData(xs, ys, true);
    } else if (m_plot.style == present::Plot::Style::Spans) {
        auto* outline = new QCPCurve(canvas().xAxis, canvas().yAxis);
        outline->setPen(QPen(accentColour(), 1.5));
        outline->setData(xs, ys);
    } else {
        QCPGraph* line = canvas().addGraph();
        const bool dots = m_plot.style == present::Plot::Style::Dots;
        line->setLineStyle(dots ? QCPGraph::lsNone : QCPGraph::lsStepLeft);
        line->setScatterStyle({dots ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, xs.size() > 50 ? 2.0 : 7.0});
        line->setPen(QPen(accentColour(), 2));
        line->setData(xs, ys, true);
    }
}

void PlotView::drawGuide(const present::Plot::Guide& guide)
{
    QCPGraph* line = canvas().addGraph();
    line->setPen(QPen(seriesColour(2), 1.5));
    line->setData({guide.start.x, guide.end.x}, {guide.start.y, guide.end.y});
    auto* label = new QCPItemText(&canvas());
    label->position->setCoords(guide.labelAt().x, guide.labelAt().y);
    const QCPRange across = canvas().xAxis->range();
    const bool roomOnLeft = guide.labelAt().x > across.lower + 0.3 * across.size();
    label->setPositionAlignment(
        (roomOnLeft ? Qt::AlignRight : Qt::AlignLeft) | (guide.labelBelowStart ? Qt::AlignTop : Qt::AlignBottom));
    label->setPadding({6, 0, 4, 2});
    label->setText(text::toQString(guide.label));
    label->setFont(font());
    label->setColor(seriesColour(2));
}

void PlotView::drawMarker(const present::Plot::Marker& marker)
{
    const auto place = [](QCPItemPosition* position, double x, double shareFromTop) {
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(x, shareFromTop);
    };
    QColor colour = seriesColour(2);
    auto* line = new QCPItemLine(&canvas());
    place(line->start, marker.x, 0);
    place(line->end, marker.x, 1);
    line->setPen(QPen(colour, 2));
    auto* label = new QCPItemText(&canvas());
    // A curve of steps runs along the top, and bars stand on the bottom.
    const bool atBottom = plot().style == present::Plot::Style::Steps;
    place(label->position, marker.x, atBottom ? 1 : 0);
    label->setPositionAlignment((atBottom ? Qt::AlignBottom : Qt::AlignTop)
        | (marker.x < canvas().xAxis->range().center() ? Qt::AlignLeft : Qt::AlignRight));
    label->setPadding({8, 0, 8, 0});
    label->setText(text::toQString(marker.label));
    label->setFont(font());
    label->setColor(colour);
    auto* band = new QCPItemRect(&canvas());
    place(band->topLeft, marker.low, 0);
    place(band->bottomRight, marker.high, 1);
    colour.setAlpha(45);
    band->setPen(Qt::NoPen);
    band->setBrush(colour);
}

Text PlotView::tipAt(const QPoint& position) const
{
    const double x = canvas().xAxis->pixelToCoord(position.x());
    const double y = canvas().yAxis->pixelToCoord(position.y());
    const auto nearest = std::ranges::min_element(m_plot.points, {}, [&](const present::Plot::Point& point) {
        const bool otherLane = m_plot.style == present::Plot::Style::Spans && std::abs(point.y - y) > 0.5;
        return std::pair(otherLane, std::abs(std::clamp(x, point.x, point.x + point.length) - x));
    });
    return nearest != m_plot.points.end() ? nearest->tip : Text();
}

} // namespace ks
