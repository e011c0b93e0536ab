#pragma once

#include "core/present/heat_map.h"
#include "widgets/common/figure_view.h"

class QCPColorScale;

namespace ks {

class HeatMapView : public FigureView {
    Q_OBJECT

public:
    explicit HeatMapView(Navigator& navigator, QWidget* parent = nullptr);

    void setMap(present::HeatMap map);
    const present::HeatMap& map() const { return m_map; }

signals:
    void tileClicked(std::size_t tile);

private:
    void draw() override;
    Text tipAt(const QPoint& position) const override;

    std::optional<std::size_t> tileAt(const QPoint& position) const;
    void drawTiles();
    void keepTileAspect();
    void crossFaults();

    present::HeatMap m_map;
    QCPColorScale* m_key;
    QPoint m_pressedAt;
};

} // namespace ks
