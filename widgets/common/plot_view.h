#pragma once

#include "core/report/plot.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QCustomPlot;

namespace ks {

class PlainLabel;

/// A plot with a tip for each point. The wheel zooms, a double click resets, and the context menu exports.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(Navigator& navigator, QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return m_plot; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();
    void drawSeries();
    void drawMarker(const Plot::Marker& marker);
    void explainPointAt(const QPoint& position);
    void exportImage();

    Navigator& m_navigator;
    PlainLabel* m_title;
    PlainLabel* m_empty;
    QCustomPlot* m_canvas;
    Plot m_plot;
};

} // namespace ks
