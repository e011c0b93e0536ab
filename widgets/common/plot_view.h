#pragma once

#include "widgets/common/figure_view.h"

namespace ks {

class PlotView : public FigureView {
    Q_OBJECT

public:
    explicit PlotView(Navigator& navigator, QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return m_plot; }

private:
    void draw() override;
    Text tipAt(const QPoint& position) const override;

    void drawSeries();
    void drawGuide(const Plot::Guide& guide);
    void drawMarker(const Plot::Marker& marker);

    Plot m_plot;
};

} // namespace ks
