#include "widgets/common/heat_map_view.h"

#include "core/text/qt_text.h"
#include "widgets/common/job.h"

#include <qcustomplot.h>
#include <set>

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
    connect(&canvas(), &QCustomPlot::afterLayout, this, &HeatMapView::keepTileAspect);
    setMap({});
}

void HeatMapView::setMap(present::HeatMap map)
{
    discard(std::exchange(m_map, std::move(map)));
    present(m_map.title, m_map.legend, m_map.tiles.empty());
}

void HeatMapView::draw()
{
    styleAxis(m_key->axis());
    applyAxis(m_key->axis(), {.names = m_map.levelTicks});
    m_key->setVisible(!m_map.levelTicks.empty());
    applyAxis(canvas().xAxis, {.low = -0.5, .high = static_cast<double>(m_map.columns) - 0.5, .names = m_map.xTicks});
    applyAxis(canvas().yAxis, {.low = -0.5, .high = static_cast<double>(m_map.rows) - 0.5, .names = m_map.yTicks});
    canvas().xAxis->setLabel(text::toQString(m_map.xLabel));
    canvas().yAxis->setLabel(text::toQString(m_map.yLabel));
    if (!m_map.tiles.empty()) {
        drawTiles();
        crossFaults();
    }
}

void HeatMapView::drawTiles()
{
    const QRgb blank = palette().color(QPalette::Base).rgb();
    std::array<QRgb, 256> shades{};
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
        shades.at(shade) = colourOf(present::heatColour(static_cast<double>(shade) / 255)).rgb();
    }
    QImage image(static_cast<int>(m_map.columns), static_cast<int>(m_map.rows), QImage::Format_ARGB32);
    std::ranges::transform(m_map.tiles, reinterpret_cast<QRgb*>(image.bits()), [&](const present::HeatMap::Tile& tile) {
        if (tile.faulty) {
            return colourOf(present::faultyColour).rgb();
        }
        if (const auto& pixel = tile.pixel) {
            return qRgba((*pixel)[0], (*pixel)[1], (*pixel)[2], (*pixel)[3]);
        }
        return tile.level ? shades.at(static_cast<std::size_t>(255 * std::clamp(*tile.level, 0.0F, 1.0F))) : blank;
    });
    auto* picture = new TilePicture(&canvas(), std::move(image));
    picture->topLeft->setCoords(-0.5, -0.5);
    picture->bottomRight->setCoords(canvas().xAxis->range().upper, canvas().yAxis->range().upper);
}

/// The axes reach past the picture on one side, as far as it takes.
void HeatMapView::keepTileAspect()
{
    const QRect room = canvas().axisRect()->rect();
    if (!m_map.tileAspect || room.isEmpty()) {
        return;
    }
    QCPAxis* x = canvas().xAxis;
    QCPAxis* y = canvas().yAxis;
    const double columns = std::min(x->range().size(), static_cast<double>(m_map.columns));
    const double rows = std::min(y->range().size(), static_cast<double>(m_map.rows));
    const double tileHeight = std::min(room.height() / rows, room.width() / (columns * *m_map.tileAspect));
    x->setRange(x->range().lower, room.width() / (tileHeight * *m_map.tileAspect), Qt::AlignLeft);
    y->setRange(y->range().lower, room.height() / tileHeight, Qt::AlignLeft);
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
    // One for each patch of tiles, or those of a run would print over each other and hide it.
    constexpr std::size_t mostEachWay = 32;
    const std::size_t patchWidth = (m_map.columns + mostEachWay - 1) / mostEachWay;
    const std::size_t patchHeight = (m_map.rows + mostEachWay - 1) / mostEachWay;
    std::set<std::pair<std::size_t, std::size_t>> crossed;
    for (std::size_t index = 0; index < m_map.tiles.size(); ++index) {
        const std::size_t row = index / m_map.columns;
        if (m_map.tiles[index].faulty
            && crossed.emplace(index % m_map.columns / patchWidth, row / patchHeight).second) {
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
