#include "widgets/common/heat_map_view.h"

#include "core/text/qt_text.h"

#include <qcustomplot.h>

namespace ks {
namespace {

QColor colourOf(const present::Rgb& colour)
{
    return {colour[0], colour[1], colour[2]};
}

/// Not a QCPColorMap, which has no colour outside its scale; nor a QCPItemPixmap, which grows with the zoom.
class TilePicture : public QCPItemRect {
public:
    TilePicture(QCustomPlot* canvas, QImage image)
        : QCPItemRect(canvas)
        , m_image(std::move(image))
    {
        setAntialiased(false);
    }

protected:
    void draw(QCPPainter* painter) override
    {
        painter->drawImage(QRectF(topLeft->pixelPosition(), bottomRight->pixelPosition()), m_image);
    }

private:
    QImage m_image;
};

} // namespace

HeatMapView::HeatMapView(Navigator& navigator, QWidget* parent)
    : FigureView(navigator, parent)
    , m_key(new QCPColorScale(&canvas()))
{
    QCPColorGradient gradient;
    for (int stop = 0; stop <= 16; ++stop) {
        gradient.setColorStopAt(stop / 16.0, colourOf(present::heatColour(stop / 16.0)));
    }
    m_key->setGradient(gradient);
    m_key->setDataRange({0, 1});
    m_key->setBarWidth(12);
    m_key->axis()->setPadding(12);
    m_key->setRangeDrag(false);
    m_key->setRangeZoom(false);
    canvas().plotLayout()->addElement(0, 1, m_key);
    auto* level = new QCPMarginGroup(&canvas());
    m_key->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    canvas().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    canvas().yAxis->setRangeReversed(true);
    connect(
        &canvas(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) { m_pressedAt = event->pos(); });
    connect(&canvas(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const bool dragged = (event->pos() - m_pressedAt).manhattanLength() > 3;
        if (const auto tile = tileAt(event->pos()); tile && !dragged && event->button() == Qt::LeftButton) {
            emit tileClicked(*tile);
        }
    });
    setMap({});
}

void HeatMapView::setMap(present::HeatMap map)
{
    m_map = std::move(map);
    present(m_map.title, m_map.legend, m_map.tiles.empty());
}

void HeatMapView::draw()
{
    styleAxis(m_key->axis());
    nameTicks(m_key->axis(), m_map.levelTicks);
    m_key->setVisible(!m_map.levelTicks.empty());
    nameTicks(canvas().xAxis, m_map.xTicks);
    nameTicks(canvas().yAxis, m_map.yTicks);
    canvas().xAxis->setLabel(text::toQString(m_map.xLabel));
    canvas().yAxis->setLabel(text::toQString(m_map.yLabel));
    if (!m_map.tiles.empty()) {
        canvas().xAxis->setRange(-0.5, static_cast<double>(m_map.columns) - 0.5);
        canvas().yAxis->setRange(-0.5, static_cast<double>(m_map.rows) - 0.5);
        drawTiles();
        crossFaults();
    }
}

void HeatMapView::drawTiles()
{
    QImage image(static_cast<int>(m_map.columns), static_cast<int>(m_map.rows), QImage::Format_RGB32);
    for (int index = 0; const present::HeatMap::Tile& tile : m_map.tiles) {
        QColor colour = palette().color(QPalette::Base);
        if (tile.faulty) {
            colour = colourOf(present::faultyColour);
        } else if (tile.level) {
            colour = colourOf(present::heatColour(*tile.level));
        }
        image.setPixelColor(index % image.width(), index / image.width(), colour);
        ++index;
    }
    auto* picture = new TilePicture(&canvas(), std::move(image));
    picture->topLeft->setCoords(-0.5, -0.5);
    picture->bottomRight->setCoords(canvas().xAxis->range().upper, canvas().yAxis->range().upper);
}

void HeatMapView::crossFaults()
{
    constexpr std::ptrdiff_t mostCrosses = 1000;
    if (std::ranges::count(m_map.tiles, true, &present::HeatMap::Tile::faulty) > mostCrosses) {
        return;
    }
    QCPGraph* crosses = canvas().addGraph();
    crosses->setLineStyle(QCPGraph::lsNone);
    crosses->setAdaptiveSampling(false);
    // The red disc makes a tile of one pixel easy to find.
    crosses->setScatterStyle(
        QCPScatterStyle(QCPScatterStyle::ssCrossCircle, Qt::white, colourOf(present::faultyColour), 9));
    for (std::size_t index = 0; index < m_map.tiles.size(); ++index) {
        if (const std::size_t row = index / m_map.columns; m_map.tiles[index].faulty) {
            crosses->addData(static_cast<double>(index % m_map.columns), static_cast<double>(row));
        }
    }
}

std::optional<std::size_t> HeatMapView::tileAt(const QPoint& position) const
{
    const double column = std::round(canvas().xAxis->pixelToCoord(position.x()));
    const double row = std::round(canvas().yAxis->pixelToCoord(position.y()));
    if (column < 0 || row < 0 || column >= static_cast<double>(m_map.columns)
        || row >= static_cast<double>(m_map.rows)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(row) * m_map.columns + static_cast<std::size_t>(column);
}

Text HeatMapView::tipAt(const QPoint& position) const
{
    const auto tile = tileAt(position);
    return tile ? m_map.tip(*tile) : Text();
}

} // namespace ks
