#pragma once

#include "core/present/heat_map.h"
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
    void setFigures(std::vector<present::Plot> plots, std::vector<present::HeatMap> maps);

private:
    void showChosen();

    QComboBox* m_choice;
    PlotView* m_plotView;
    HeatMapView* m_mapView;
    std::vector<present::Plot> m_plots;
    std::vector<present::HeatMap> m_maps;
};

} // namespace ks
