#include "widgets/common/plot_view.h"

#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace ks {

PlotView::PlotView(Navigator& navigator, QWidget* parent)
    : FigureView(navigator, parent)
    , m_logX(named("logarithmicX", canvas().addAction(tr("Logarithmic Across"), this, &PlotView::redraw)))
    , m_logY(named("logarithmicY", canvas().addAction(tr("Logarithmic Up"), this, &PlotView::redraw)))
{
    m_logX->setCheckable(true);
    m_logY->setCheckable(true);
    setPlot({});
}

void PlotView::setPlot(present::Plot plot)
{
    const bool isAnother = plot.xLabel != m_plot.xLabel;
    m_plot = std::move(plot);
    for (const auto& [action, axis] : {std::pair(m_logX, &m_plot.x), std::pair(m_logY, &m_plot.y)}) {
        action->setEnabled(!axis->has_value());
        if (isAnother || axis->has_value()) {
            action->setChecked(axis->has_value() && (*axis)->logarithmic);
        }
    }
    present(m_plot.title, m_plot.points.empty() ? m_plot.whenEmpty : Text(), m_plot.points.empty());
}

void PlotView::draw()
{
    using Point = present::Plot::Point;
    const auto chosen = [this](const QAction* logarithmic, double Point::* coordinate, const present::Axis& own) {
        const bool converts = logarithmic->isEnabled() && logarithmic->isChecked();
        return converts ? m_plot.logarithmicAxisOver(coordinate).value_or(own) : own;
    };
    applyAxis(canvas().xAxis, chosen(m_logX, &Point::x, m_plot.xAxis()));
    applyAxis(canvas().yAxis, chosen(m_logY, &Point::y, m_plot.yAxis()));
    canvas().xAxis->setLabel(text::toQString(m_plot.xLabel));
    canvas().yAxis->setLabel(text::toQString(m_plot.yLabel));
    const Qt::Orientations free =
        m_plot.style == present::Plot::Style::Dots ? Qt::Horizontal | Qt::Vertical : Qt::Orientations(Qt::Horizontal);
    canvas().axisRect()->setRangeDrag(free);
    canvas().axisRect()->setRangeZoom(free);
    drawLegend();
    if (m_plot.points.empty()) {
        return;
    }
    canvas().yAxis->grid()->setVisible(true);
    for (std::size_t series = 0; series < m_plot.seriesCount(); ++series) {
        drawSeries(series);
    }
    for (const present::Plot::Guide& guide : m_plot.guides) {
        drawGuide(guide);
    }
    for (std::size_t index = 0; index < m_plot.markers.size(); ++index) {
        drawMarker(m_plot.markers[index], index);
    }
}

void PlotView::drawLegend()
{
    QCPLegend* legend = canvas().legend;
    canvas().setAutoAddPlottableToLegend(false);
    legend->setVisible(m_plot.series.size() > 1);
    legend->setBrush(palette().color(QPalette::Base));
    legend->setBorderPen(palette().color(QPalette::Mid));
    legend->setTextColor(palette().color(QPalette::Text));
    legend->setFont(font());
    legend->setIconSize(12, 12);
    // The markers' labels run along the top.
    canvas().axisRect()->insetLayout()->setMargins(
        {8, static_cast<int>(m_plot.markers.size()) * fontMetrics().height() + 6, 8, 8});
}

void PlotView::drawSeries(std::size_t series)
{
    const bool logarithmic = canvas().yAxis->scaleType() == QCPAxis::stLogarithmic;
    QVector<double> xs;
    QVector<double> ys;
    QVector<double> below;
    QVector<double> above;
    for (const present::Plot::Point& point : m_plot.pointsOf(series)) {
        if (point.y > 0 || !logarithmic) {
            xs << point.x;
            ys << point.y;
            const auto [low, high] =
                point.low < point.high ? std::pair(point.low, point.high) : std::pair(point.y, point.y);
            below << point.y - low;
            above << high - point.y;
        }
    }
    QColor colour = plotColour(series);
    QCPAbstractPlottable* drawn = nullptr;
    if (m_plot.style == present::Plot::Style::Bars) {
        auto* bars = new QCPBars(canvas().xAxis, canvas().yAxis);
        bars->setWidth(0.9 * m_plot.barWidth);
        bars->setPen(Qt::NoPen);
        // Where series overlay, both show through. Every other one is hatched, so colour is not the only signal.
        colour.setAlpha(m_plot.series.size() > 1 && series % 2 == 0 ? 130 : 200);
        bars->setBrush(QBrush(colour, series % 2 == 0 ? Qt::SolidPattern : Qt::Dense3Pattern));
        if (logarithmic) {
            bars->setBaseValue(canvas().yAxis->range().lower);
            std::ranges::transform(ys, ys.begin(), [bars](double y) { return y - bars->baseValue(); });
        }
        bars->setData(xs, ys, true);
        drawn = bars;
    } else {
        QCPGraph* line = canvas().addGraph();
        const bool dots = m_plot.style == present::Plot::Style::Dots;
        const auto shape = series % 2 == 0 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssCross;
        line->setLineStyle(dots ? QCPGraph::lsNone : QCPGraph::lsStepLeft);
        line->setScatterStyle({dots ? shape : QCPScatterStyle::ssNone, xs.size() > 50 ? 2.0 : 7.0});
        line->setPen(QPen(colour, 2, series % 2 == 0 ? Qt::SolidLine : Qt::DashLine));
        line->setData(xs, ys, true);
        if (m_plot.style == present::Plot::Style::Lines) {
            line->setLineStyle(QCPGraph::lsLine);
            line->setScatterStyle({shape, 7});
            auto* intervals = new QCPErrorBars(canvas().xAxis, canvas().yAxis);
            intervals->setDataPlottable(line);
            intervals->setPen(colour);
            intervals->setData(below, above);
        }
        drawn = line;
    }
    if (series < m_plot.series.size()) {
        drawn->setName(text::toQString(m_plot.series[series]));
        drawn->addToLegend();
    }
}

void PlotView::drawGuide(const present::Plot::Guide& guide)
{
    QCPGraph* line = canvas().addGraph();
    line->setPen(QPen(seriesColour(2), 1.5));
    line->setData({guide.start.x, guide.end.x}, {guide.start.y, guide.end.y});
    auto* label = new QCPItemText(&canvas());
    label->position->setCoords(guide.labelAt().x, guide.labelAt().y);
    const bool roomOnLeft = m_plot.xAxis().shareAt(guide.labelAt().x) > 0.3;
    label->setPositionAlignment(
        (roomOnLeft ? Qt::AlignRight : Qt::AlignLeft) | (guide.labelBelowStart ? Qt::AlignTop : Qt::AlignBottom));
    label->setPadding({6, 0, 4, 2});
    label->setText(text::toQString(guide.label));
    label->setFont(font());
    label->setColor(seriesColour(2));
}

void PlotView::drawMarker(const present::Plot::Marker& marker, std::size_t labelLine)
{
    const auto place = [](QCPItemPosition* position, double x, double shareFromTop) {
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(x, shareFromTop);
    };
    QColor colour = marker.series ? plotColour(*marker.series) : seriesColour(2);
    auto* line = new QCPItemLine(&canvas());
    place(line->start, marker.x, 0);
    place(line->end, marker.x, 1);
    line->setPen(QPen(colour, 2));
    auto* label = new QCPItemText(&canvas());
    // A curve of steps runs along the top, and bars stand on the bottom.
    const bool atBottom = plot().style == present::Plot::Style::Steps;
    const bool onTheRight = marker.x < canvas().xAxis->range().center();
    label->position->setParentAnchor(atBottom ? line->end : line->start);
    label->position->setCoords(
        onTheRight ? 4 : -4, atBottom ? -2 : static_cast<int>(labelLine) * fontMetrics().height());
    label->setPositionAlignment(
        (atBottom ? Qt::AlignBottom : Qt::AlignTop) | (onTheRight ? Qt::AlignLeft : Qt::AlignRight));
    label->setPadding({3, 0, 3, 0});
    label->setText(text::toQString(marker.label));
    label->setFont(font());
    label->setColor(colour);
    // Above every line, so that another marker's does not cross it.
    label->setLayer("legend");
    label->setBrush(palette().color(QPalette::Base));
    auto* band = new QCPItemRect(&canvas());
    place(band->topLeft, marker.low, 0);
    place(band->bottomRight, marker.high, 1);
    colour.setAlpha(45);
    band->setPen(Qt::NoPen);
    band->setBrush(colour);
}

Text PlotView::tipAt(const QPoint& position) const
{
    const auto nearest = std::ranges::min_element(m_plot.points, {}, [&](const present::Plot::Point& point) {
        return std::pair(std::abs(canvas().xAxis->coordToPixel(point.x) - position.x()),
            std::abs(canvas().yAxis->coordToPixel(point.y) - position.y()));
    });
    return nearest != m_plot.points.end() ? nearest->tip : Text();
}

} // namespace ks
