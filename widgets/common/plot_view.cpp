#include "widgets/common/plot_view.h"

#include "core/platform/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace ks {

PlotView::PlotView(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_title(new PlainLabel)
    , m_empty(new PlainLabel({}, Tone::Muted))
    , m_canvas(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_title);
    layout->addWidget(m_canvas, 1);
    m_title->setMinimumWidth(60);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    (new QVBoxLayout(m_canvas))->addWidget(m_empty);
    m_canvas->setMinimumHeight(120);
    m_canvas->setFocusPolicy(Qt::StrongFocus);
    m_canvas->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_canvas->axisRect()->setRangeDrag(Qt::Horizontal);
    m_canvas->axisRect()->setRangeZoom(Qt::Horizontal);
    const QSharedPointer<QCPAxisTickerFixed> wholeNumbers(new QCPAxisTickerFixed);
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    wholeNumbers->setTickCount(4);
    m_canvas->yAxis->setTicker(wholeNumbers);
    m_canvas->xAxis->ticker()->setTickCount(4);
    m_canvas->xAxis->setNumberPrecision(9);
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_canvas->addAction(tr("Reset Zoom"), this, &PlotView::draw);
    m_canvas->addAction(tr("Export as Image…"), this, &PlotView::exportImage);
    connect(m_canvas, &QCustomPlot::mouseDoubleClick, this, &PlotView::draw);
    connect(m_canvas, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { explainPointAt(event->pos()); });
    setPlot({});
}

void PlotView::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    m_title->setText(toQString(printable(translated(m_plot.title))));
    m_title->setVisible(!m_plot.title.empty());
    m_empty->setText(toQString(m_plot.whenEmpty));
    m_empty->setVisible(m_plot.points.empty());
    draw();
}

void PlotView::draw()
{
    m_canvas->clearPlottables();
    m_canvas->clearItems();
    m_canvas->setBackground(palette().color(QPalette::Base));
    for (QCPAxis* axis : {m_canvas->xAxis, m_canvas->yAxis}) {
        const QPen line(palette().color(QPalette::Mid));
        axis->setVisible(!m_plot.points.empty());
        axis->setBasePen(line);
        axis->setTickPen(line);
        axis->setSubTicks(false);
        axis->setTickLabelColor(toneColour(Tone::Muted));
        axis->setLabelColor(toneColour(Tone::Muted));
        axis->grid()->setPen(QPen(tinted(toneColour(Tone::Muted))));
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->grid()->setVisible(axis == m_canvas->yAxis && !m_plot.points.empty());
    }
    m_canvas->xAxis->setLabel(toQString(m_plot.xLabel));
    m_canvas->yAxis->setLabel(toQString(m_plot.yLabel));
    m_canvas->xAxis->setRange(m_plot.xRange().first, m_plot.xRange().second);
    m_canvas->yAxis->setRange(0, m_plot.yTop());
    drawSeries();
    if (m_plot.marker && !m_plot.points.empty()) {
        drawMarker(*m_plot.marker);
    }
    m_canvas->replot(QCustomPlot::rpQueuedReplot);
}

void PlotView::drawSeries()
{
    QVector<double> xs;
    QVector<double> ys;
    for (const Plot::Point& point : m_plot.points) {
        xs << point.x;
        ys << point.y;
    }
    if (m_plot.style == Plot::Style::Bars) {
        auto* bars = new QCPBars(m_canvas->xAxis, m_canvas->yAxis);
        bars->setWidth(0.9 * m_plot.barWidth);
        bars->setPen(Qt::NoPen);
        bars->setBrush(tinted(accentColour(), 0.75F));
        bars->setData(xs, ys, true);
    } else {
        QCPGraph* line = m_canvas->addGraph();
        line->setLineStyle(QCPGraph::lsStepLeft);
        line->setPen(QPen(accentColour(), 2));
        line->setData(xs, ys, true);
    }
}

void PlotView::drawMarker(const Plot::Marker& marker)
{
    const auto place = [](QCPItemPosition* position, double x, double shareFromTop) {
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(x, shareFromTop);
    };
    QColor colour = seriesColour(2);
    auto* line = new QCPItemLine(m_canvas);
    place(line->start, marker.x, 0);
    place(line->end, marker.x, 1);
    line->setPen(QPen(colour, 2));
    auto* label = new QCPItemText(m_canvas);
    place(label->position, marker.x, 0);
    label->setPositionAlignment(
        Qt::AlignTop | (marker.x < m_canvas->xAxis->range().center() ? Qt::AlignLeft : Qt::AlignRight));
    label->setPadding({8, 0, 8, 0});
    label->setText(toQString(marker.label));
    label->setFont(font());
    label->setColor(colour);
    auto* band = new QCPItemRect(m_canvas);
    place(band->topLeft, marker.low, 0);
    place(band->bottomRight, marker.high, 1);
    colour.setAlpha(45);
    band->setPen(Qt::NoPen);
    band->setBrush(colour);
}

void PlotView::explainPointAt(const QPoint& position)
{
    const double x = m_canvas->xAxis->pixelToCoord(position.x());
    const auto nearest =
        std::ranges::min_element(m_plot.points, {}, [x](const Plot::Point& point) { return std::abs(point.x - x); });
    m_canvas->setToolTip(nearest != m_plot.points.end() ? plainToolTip(toQString(nearest->tip)) : QString());
}

void PlotView::exportImage()
{
    if (const auto path = askWhereToSave(this, tr("Export as PNG or PDF"), "plot.png")) {
        const bool saved = path->extension() == ".pdf" ? m_canvas->savePdf(toQString(*path))
                                                       : m_canvas->savePng(toQString(*path), 0, 0, 2);
        m_navigator.announce(saved ? Text::tr("Wrote %1", *path) : Text::tr("%1 cannot be written", *path),
            saved ? Tone::Good : Tone::Bad);
    }
}

void PlotView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        draw();
    }
}

} // namespace ks
