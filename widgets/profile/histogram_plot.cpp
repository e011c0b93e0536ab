#include "widgets/profile/histogram_plot.h"

#include "core/platform/qt_text.h"
#include "core/report/units.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace ks {

HistogramPlot::HistogramPlot(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_plot);
    m_plot->setMinimumHeight(120);
    m_plot->setFocusPolicy(Qt::StrongFocus);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    const QSharedPointer<QCPAxisTickerFixed> wholeNumbers(new QCPAxisTickerFixed);
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_plot->yAxis->setTicker(wholeNumbers);
    m_plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_plot->addAction(tr("Reset Zoom"), this, &HistogramPlot::draw);
    m_plot->addAction(tr("Export as Image…"), this, &HistogramPlot::exportImage);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &HistogramPlot::draw);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { explainBarAt(event->pos()); });
}

void HistogramPlot::setSamples(const std::vector<std::uint64_t>& samplesNs)
{
    constexpr std::size_t mostBins = 48;
    m_histogram = histogramOf(samplesNs, mostBins);
    m_spread = spreadOf(samplesNs);
    draw();
}

void HistogramPlot::draw()
{
    if (m_histogram.counts.empty()) {
        return;
    }
    const TimeUnit unit = timeUnitFor(m_spread.median);
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(palette().color(QPalette::Base));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        const QPen line(palette().color(QPalette::Mid));
        axis->setBasePen(line);
        axis->setTickPen(line);
        axis->setSubTicks(false);
        axis->setTickLabelColor(toneColour(Tone::Muted));
        axis->setLabelColor(toneColour(Tone::Muted));
        axis->grid()->setPen(QPen(tinted(toneColour(Tone::Muted))));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_plot->xAxis->grid()->setVisible(false);
    const Text time = Text::tr("Time of one launch (%1)", unit.symbol);
    m_plot->xAxis->setLabel(
        toQString(m_histogram.beyond > 0 ? Text::tr("%1; slower, not drawn: %2", time, m_histogram.beyond) : time));
    m_plot->yAxis->setLabel(tr("Launches"));

    auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
    const double start = m_histogram.start / unit.nanoseconds;
    const double width = m_histogram.binWidth / unit.nanoseconds;
    const auto bins = static_cast<double>(m_histogram.counts.size());
    bars->setWidth(width * 0.9);
    bars->setPen(Qt::NoPen);
    bars->setBrush(tinted(accentColour(), 0.75F));
    for (std::size_t bin = 0; bin < m_histogram.counts.size(); ++bin) {
        bars->addData(start + (static_cast<double>(bin) + 0.5) * width, static_cast<double>(m_histogram.counts[bin]));
    }
    m_plot->xAxis->setRange(start - width, start + (bins + 1) * width);
    m_plot->yAxis->setRange(0, 1.2 * static_cast<double>(std::ranges::max(m_histogram.counts)));
    drawMedian(unit.nanoseconds);
    m_plot->replot();
}

void HistogramPlot::drawMedian(double unit)
{
    const auto place = [](QCPItemPosition* position, double time, double shareFromTop) {
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(time, shareFromTop);
    };
    QColor colour = seriesColour(2);
    auto* median = new QCPItemLine(m_plot);
    place(median->start, m_spread.median / unit, 0);
    place(median->end, m_spread.median / unit, 1);
    median->setPen(QPen(colour, 2));
    auto* label = new QCPItemText(m_plot);
    const bool onLeft = m_spread.median / unit < m_plot->xAxis->range().center();
    place(label->position, m_spread.median / unit, 0);
    label->setPositionAlignment(Qt::AlignTop | (onLeft ? Qt::AlignLeft : Qt::AlignRight));
    label->setPadding({8, 2, 8, 2});
    label->setText(tr("median and 99% interval"));
    label->setFont(font());
    label->setColor(colour);
    auto* interval = new QCPItemRect(m_plot);
    place(interval->topLeft, m_spread.low / unit, 0);
    place(interval->bottomRight, m_spread.high / unit, 1);
    colour.setAlpha(45);
    interval->setPen(Qt::NoPen);
    interval->setBrush(colour);
}

void HistogramPlot::explainBarAt(const QPoint& point)
{
    const double time = m_plot->xAxis->pixelToCoord(point.x()) * timeUnitFor(m_spread.median).nanoseconds;
    const double bin = std::floor((time - m_histogram.start) / m_histogram.binWidth);
    if (bin < 0 || bin >= static_cast<double>(m_histogram.counts.size())) {
        m_plot->setToolTip({});
        return;
    }
    const double from = m_histogram.start + bin * m_histogram.binWidth;
    m_plot->setToolTip(toQString(Text::tr("Launches from %1 to %2: %3", durationText(from),
        durationText(from + m_histogram.binWidth), m_histogram.counts[static_cast<std::size_t>(bin)])));
}

void HistogramPlot::exportImage()
{
    if (const auto path = askWhereToSave(this, tr("Export as PNG or PDF"), "histogram.png")) {
        const bool saved = path->extension() == ".pdf" ? m_plot->savePdf(toQString(*path))
                                                       : m_plot->savePng(toQString(*path), 0, 0, 2);
        m_navigator.announce(saved ? Text::tr("Wrote %1", *path) : Text::tr("%1 cannot be written", *path),
            saved ? Tone::Good : Tone::Bad);
    }
}

void HistogramPlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        draw();
    }
}

} // namespace ks
