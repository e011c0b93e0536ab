#pragma once

#include "core/report/heat_map.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QComboBox;

namespace ks {

class HeatMapView;
class PlotView;

/// Several figures, one at a time.
class FigureGallery : public QWidget {
    Q_OBJECT

public:
    FigureGallery(Navigator& navigator, const QString& name);

    /// The figure of the same title stays chosen.
    void setFigures(std::vector<Plot> plots, std::vector<HeatMap> maps);

private:
    void showChosen();

    QComboBox* m_choice;
    PlotView* m_plotView;
    HeatMapView* m_mapView;
    std::vector<Plot> m_plots;
    std::vector<HeatMap> m_maps;
};

} // namespace ks
