#include "widgets/common/figure_view.h"

#include <cmath>

#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <qcustomplot.h>

namespace ks {
namespace {

class FittingTicker : public QCPAxisTicker {
public:
    FittingTicker(const QCPAxis* axis, present::Axis wanted)
        : m_axis(axis)
        , m_wanted(std::move(wanted))
    {
        for (auto& [at, name] : m_wanted.names) {
            name = metrics().elidedText(text::toQString(text::printable(name)), Qt::ElideRight, 140).toStdString();
        }
    }

    void generate(const QCPRange& range, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/,
        QVector<double>& ticks, QVector<double>* /*subTicks*/, QVector<QString>* labels) override
    {
        const bool across = m_axis->orientation() == Qt::Horizontal;
        const QFontMetrics font = metrics();
        const auto roomFor = [&](const std::string& label) {
            return across ? font.horizontalAdvance(text::toQString(label)) + 20.0 : 2.0 * font.height();
        };
        // Ticks are made before the layout, so the axis still has its old length. Its margins are guessed.
        const QSize canvas = m_axis->parentPlot()->viewport().size();
        m_wanted.low = range.lower;
        m_wanted.high = range.upper;
        ticks.clear();
        QVector<QString> names;
        for (const auto& [at, name] :
            m_wanted.ticks(std::max(30, across ? canvas.width() - 130 : canvas.height() - 50), roomFor)) {
            ticks << at;
            names << text::toQString(name);
        }
        if (labels) {
            *labels = names;
        }
    }

private:
    QFontMetrics metrics() const { return QFontMetrics(m_axis->tickLabelFont()); }

    const QCPAxis* m_axis;
    present::Axis m_wanted;
};

std::optional<std::string> pngOf(QCustomPlot& canvas)
{
    QBuffer buffer;
    return canvas.toPixmap(0, 0, 2).save(&buffer, "PNG") ? std::optional(buffer.data().toStdString()) : std::nullopt;
}

/// QCustomPlot writes a PDF only to a file, and does not notice a full disk.
std::optional<std::string> pdfOf(QCustomPlot& canvas)
{
    const QTemporaryDir folder;
    const QString draft = folder.filePath("figure.pdf");
    if (!folder.isValid() || !canvas.savePdf(draft)) {
        return std::nullopt;
    }
    const std::string bytes = os::readFile(text::toPath(draft), 1024 * os::mebibyte).value_or("");
    return trimmed(bytes).ends_with("%%EOF") ? std::optional(bytes) : std::nullopt;
}

Result<> saveImage(QCustomPlot& canvas, const Path& path)
{
    const auto bytes = path.extension() == ".pdf" ? pdfOf(canvas) : pngOf(canvas);
    return bytes ? os::saveFile(path, *bytes) : badInput(Text::tr("%1 cannot be written", path));
}

} // namespace

FigureView::FigureView(Navigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_title(new PlainLabel)
    , m_empty(new PlainLabel({}, Severity::Note))
    , m_note(new PlainLabel({}, Severity::Note))
    , m_bar(new QHBoxLayout)
    , m_canvas(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(m_bar);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_note);
    m_bar->addWidget(m_title, 1);
    m_title->setMinimumWidth(60);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_note->setWordWrap(true);
    (new QVBoxLayout(m_canvas))->addWidget(m_empty);
    // Before its first layout it would get no width, and QCustomPlot warns when it paints on nothing.
    m_canvas->setMinimumSize(40, 120);
    m_canvas->setFocusPolicy(Qt::StrongFocus);
    m_canvas->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);

    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    named("resetZoom", m_canvas->addAction(tr("Reset Zoom"), this, &FigureView::redraw));
    named("exportAsImage", m_canvas->addAction(tr("Export as Image…"), this, &FigureView::exportImage));
    connect(m_canvas, &QCustomPlot::mouseDoubleClick, this, &FigureView::redraw);
    connect(m_canvas, &QCustomPlot::mouseMove, this,
        [this](QMouseEvent* event) { m_canvas->setToolTip(plainToolTip(text::toQString(tipAt(event->pos())))); });
}

void FigureView::addControl(QWidget* control)
{
    m_bar->addWidget(control);
}

void FigureView::present(const Text& title, const Text& note, bool empty)
{
    m_title->setText(text::toQString(text::printable(text::translated(title))));
    m_title->setVisible(!title.empty());
    m_empty->setText(text::toQString(note));
    m_empty->setVisible(empty);
    m_note->setText(text::toQString(note));
    m_note->setVisible(!empty && !note.empty());
    redraw();
}

void FigureView::styleAxis(QCPAxis* axis) const
{
    const QPen line(palette().color(QPalette::Mid));
    axis->setVisible(m_empty->isHidden());
    axis->setBasePen(line);
    axis->setTickPen(line);
    axis->setSubTicks(false);
    axis->setTickLabelColor(severityColour(Severity::Note));
    axis->setLabelColor(severityColour(Severity::Note));
    axis->grid()->setPen(QPen(tinted(severityColour(Severity::Note))));
    axis->grid()->setZeroLinePen(Qt::NoPen);
    axis->grid()->setVisible(false);
}

void FigureView::applyAxis(QCPAxis* axis, const present::Axis& wanted)
{
    axis->setScaleType(wanted.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setRange(wanted.low, wanted.high);
    axis->setTicker(QSharedPointer<FittingTicker>::create(axis, wanted));
    // This number format keeps QCustomPlot from typesetting "1e+03" as a power.
    axis->setNumberFormat("g");
}

void FigureView::redraw()
{
    m_canvas->clearPlottables();
    m_canvas->clearItems();
    m_canvas->setBackground(palette().color(QPalette::Base));
    styleAxis(m_canvas->xAxis);
    styleAxis(m_canvas->yAxis);
    draw();
    m_canvas->replot(QCustomPlot::rpQueuedReplot);
}

void FigureView::exportImage()
{
    if (const auto path =
            m_navigator.askWhereToExport(this, tr("Export as PNG or PDF"), ExportKind::Figure, "plot.png")) {
        const auto saved = saveImage(*m_canvas, *path);
        m_navigator.announce(
            saved ? Text::tr("Wrote %1", *path) : saved.error().text(), saved ? Severity::Success : Severity::Error);
    }
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    const auto zoom = [this](double factor) {
        for (QCPAxis* axis : {m_canvas->xAxis, m_canvas->yAxis}) {
            if (m_canvas->axisRect()->rangeZoom().testFlag(axis->orientation())) {
                axis->scaleRange(factor);
            }
        }
    };
    const auto pan = [this](QCPAxis* axis, double share) {
        if (m_canvas->axisRect()->rangeDrag().testFlag(axis->orientation())) {
            const double step = axis->rangeReversed() ? -share : share;
            // A logarithmic axis moves by a factor.
            axis->moveRange(axis->scaleType() == QCPAxis::stLogarithmic
                    ? std::pow(axis->range().upper / axis->range().lower, step)
                    : axis->range().size() * step);
        }
    };
    switch (m_canvas->hasFocus() ? event->key() : 0) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.8); break;
    case Qt::Key_Minus: zoom(1.25); break;
    case Qt::Key_Left: pan(m_canvas->xAxis, -0.1); break;
    case Qt::Key_Right: pan(m_canvas->xAxis, 0.1); break;
    case Qt::Key_Down: pan(m_canvas->yAxis, -0.1); break;
    case Qt::Key_Up: pan(m_canvas->yAxis, 0.1); break;
    case Qt::Key_Home: redraw(); break;
    default: QWidget::keyPressEvent(event); return;
    }
    m_canvas->replot(QCustomPlot::rpQueuedReplot);
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

} // namespace ks
