#pragma once

#include "widgets/common/figure_view.h"

namespace ks {

class PlotView : public FigureView {
    Q_OBJECT

public:
    explicit PlotView(Navigator& navigator, QWidget* parent = nullptr);

    void setPlot(present::Plot plot);
    const present::Plot& plot() const { return m_plot; }

private:
    void draw() override;
    Text tipAt(const QPoint& position) const override;

    void drawSeries(std::size_t series);
    void drawLegend();
    void drawGuide(const present::Plot::Guide& guide);
    void drawMarker(const present::Plot::Marker& marker, std::size_t labelLine);

    present::Plot m_plot;
    QAction* m_logX;
    QAction* m_logY;
};

} // namespace ks
